import { expect, test } from "vitest";
import { FORMAT_IDS } from "../../web/engine/format-ids";
import { chooseLanguage } from "../../web/i18n/words";
import { EXAMPLES } from "../../web/problems/examples";
import { matchesProblem } from "../../web/problems/problems";
import { lab } from "./support/lab";
import { naiveCost } from "./support/naive";

test.each(EXAMPLES)("the example $title.en is a legal input of $problem", ({ text, problem }) => {
  const [{ puzzle, format }] = lab.read(text, problem);
  expect(format).toBe(problem);
  const { cost } = lab.solve(puzzle);
  expect(cost).toBe(naiveCost(puzzle));
  // The one example without an escape breaks the judge's promise on purpose.
  if (cost !== undefined) expect(lab.advise(puzzle, problem)).toEqual([]);
});

test("every problem has an example", () => {
  expect(new Set(EXAMPLES.map(({ problem }) => problem))).toEqual(new Set(FORMAT_IDS));
});

test.each([
  ["2206", ["boj-2206"]],
  ["백준 2665번", ["boj-2665"]],
  ["벽부수고", ["boj-2206", "boj-14442"]],
  ["ZELDA", ["boj-4485"]],
])("searching for %s", (query, found) => {
  expect(FORMAT_IDS.filter((id) => matchesProblem(id, query))).toEqual(found);
});

test("the language is the browser's first that we speak", () => {
  expect([["ko-KR", "en"], ["en-GB", "ko"], ["ja", "ko"], ["kok"], []].map(chooseLanguage)).toEqual([
    "ko",
    "en",
    "ko",
    "en",
    "en",
  ]);
});
