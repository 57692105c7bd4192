import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { placed } from "../../web/document/layout";
import { restore, store } from "../../web/document/stored";
import { InputError } from "../../web/engine/input-error";
import { puzzles } from "./support/arbitraries";
import { lab } from "./support/lab";

// Files of released versions. They must open for ever, so they are never edited.
const frozen = (name) => readFileSync(new URL(`frozen/${name}.maze.json`, import.meta.url), "utf8");

test("version 1 files open whole", () => {
  expect(restore(frozen("grid-v1"))).toEqual({
    problem: "boj-1194",
    puzzle: {
      kind: "grid",
      rule: "keys",
      width: 5,
      height: 2,
      start: 1,
      exits: [4, 9],
      cells: Uint8Array.of(2, 0, 0, 8, 0, 1, 1, 1, 1, 0),
    },
  });
  expect(restore(frozen("graph-v1"))).toEqual({
    problem: "programmers-81304",
    puzzle: {
      kind: "graph",
      rooms: 3,
      firstRoom: 1,
      start: 1,
      exit: 3,
      traps: [2],
      roads: Int32Array.of(1, 2, 2, 3, 2, 3),
    },
    positions: Float32Array.of(0, 0, 150, -40, Number.NaN, Number.NaN),
    pinned: [2],
  });
});

test("the documented examples open", () => {
  const examples = [...readFileSync("docs/files.md", "utf8").matchAll(/```json\n(.*?)```/gs)];
  expect(examples.map(([, text]) => lab.solve(restore(text).puzzle).cost)).toEqual([1, 5]);
});

test("any drawing comes back as it was stored", () => {
  fc.assert(
    fc.property(puzzles, (puzzle) => {
      const drawing = placed({ problem: "boj-2665", puzzle });
      expect(restore(store(drawing))).toEqual(drawing);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a byte-order mark", (text) => `\uFEFF${text}`],
  ["non-breaking spaces", (text) => text.replaceAll(" ", "\u00A0")],
  ["a code fence", (text) => `\`\`\`json\n${text}\`\`\``],
])("%s changes nothing", (_, change) => {
  expect(restore(change(frozen("grid-v1")))).toEqual(restore(frozen("grid-v1")));
});

test("a newer version is refused by name", () => {
  expect(() => restore('{"mazePlayground": 2, "anything": "else"}')).toThrow(/version 2/);
});

test.each([
  ["a cut-off file", frozen("grid-v1").slice(0, -20), /JSON/],
  ["a ragged row", frozen("grid-v1").replace("####.", "###."), /rows\.1/],
  ["a symbol of another rule", frozen("grid-v1").replace("####.", "####7"), /rows\.1/],
  ["an end outside the grid", frozen("grid-v1").replace("[0,1]", "[0,5]"), /\[0, 5\]/],
  ["a fractional time", frozen("graph-v1").replace("[1,2,2]", "[1,2,2.5]"), /roads\.0\.2/],
  ["a time that would wrap", frozen("graph-v1").replace("[1,2,2]", "[1,2,4294967301]"), /roads\.0\.2/],
  ["a misspelt field", frozen("graph-v1").replace("pinned", "pined"), /pined/],
])("%s is refused with its place", (_, text, place) => {
  expect(() => restore(text)).toThrow(place);
});

// FUZZ_SECONDS=900 npx vitest run stored --testTimeout=0
test("a damaged file gives an InputError or a drawing that stores and solves", () => {
  const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
  const piece = fc.oneof(
    fc.constantFrom("", "-", "0", "9", "1e9", "null", "[]", ",", '"', "#", "99999999"),
    fc.string({ maxLength: 3 }),
  );
  const splices = fc.array(fc.tuple(fc.nat(), fc.nat(4), piece), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(puzzles, splices, (puzzle, changes) => {
      const text = changes.reduce(
        (whole, [at, cut, piece]) => whole.slice(0, at % whole.length) + piece + whole.slice((at % whole.length) + cut),
        store({ problem: "boj-2665", puzzle }),
      );
      let drawing: unknown;
      try {
        drawing = restore(text);
        lab.solve(drawing.puzzle);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      // As text, in which -0 and 0 are the same number.
      expect(store(restore(store(drawing)))).toBe(store(drawing));
    }),
    seconds ? { numRuns: Infinity, interruptAfterTimeLimit: seconds * 1000 } : { seed: 2, numRuns: 3000 },
  );
});
