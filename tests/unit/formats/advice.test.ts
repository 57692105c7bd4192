import { expect, test } from "vitest";
import { fill } from "../../../web/engine/fill";
import type { FormatId } from "../../../web/engine/format-ids";
import { REASONS } from "../../../web/engine/reasons";
import { lab } from "../support/lab";

const puzzleOf = (text: string, format: FormatId) => lab.parse(text, { format })[0].puzzle;
const open = (side: number) => `${side}\n${`${"1".repeat(side)}\n`.repeat(side)}`;
const elevenTraps = Array.from({ length: 11 }, (_, i) => i + 2);

test.each([
  ["boj-2665", open(50), []],
  ["boj-2665", open(51), ["judge-side"]],
  ["boj-2665", "2\n01\n10", ["judge-open-start", "judge-open-exit"]],
  ["boj-2178", "2 2\n10\n01", ["judge-escape"]],
  ["programmers-1844", "[[1,0],[0,1]]", []],
  ["programmers-1844", "[[1]]", ["judge-distinct-ends"]],
  ["leetcode-2290", "[[0]]", ["judge-cells"]],
  ["boj-14442", "1 2 11\n00", ["judge-breaks"]],
  ["leetcode-1293", "[[0,0]], 2", []],
  ["leetcode-1293", "[[0,0]], 3", ["judge-breaks"]],
  ["boj-4485", "1\n1\n0", ["judge-side"]],
  ["programmers-81304", "3, 1, 3, [[1, 2, 3], [3, 2, 3000]], [2]", []],
  ["programmers-81304", "1001, 1, 2, [], []", ["judge-rooms", "judge-roads", "judge-escape"]],
  ["programmers-81304", "2, 1, 2, [[1, 2, 0], [1, 1, 1]], [2]", ["judge-time", "judge-plain-ends", "judge-self-loop"]],
  ["programmers-81304", `13, 1, 13, [[1, 13, 1]], [${elevenTraps}]`, ["judge-traps"]],
  ["programmers-81304", `13, 1, 13, [[1, 13, 1]], [${elevenTraps.map(() => 2)}]`, []],
  ["boj-1916", "2\n1\n1 2 100000\n1 2", ["judge-time"]],
  ["library-checker-shortest-path", "2 1 0 0\n0 1 1000000000", ["judge-distinct-ends"]],
] as [FormatId, string, string[]][])("advice on %s: %#", (format, text, reasons) => {
  const advice = lab.advise(puzzleOf(text, format), format);
  expect(advice.map(({ reason }) => reason)).toEqual(reasons);
  for (const { reason, params } of advice) expect(fill(REASONS[reason], params)).not.toContain("undefined");
});

test("advice gives the judge's figures, and only on the judge's own question", () => {
  const puzzle = puzzleOf(open(51), "boj-2665");
  expect(lab.advise(puzzle, "boj-2665")[0].params).toEqual({ least: 1, most: 50, width: 51, height: 51 });
  expect(lab.advise(puzzle, "boj-1194")).toEqual([]);
});

test.each([
  ["boj-2178", "2 2\n11\n01", ["3", " 3\n"], ["2", "-1", "3 3", "three", ""]],
  ["boj-2178", "2 2\n10\n01", ["-1"], ["0", "-10"]],
  ["boj-4485", "2\n1 2\n3 4\n0", ["Problem 3: 7", "7"], ["Problem 7: 6", "Problem 7"]],
  [
    "cses-1193",
    "2 3\nA..\n#.B",
    ["YES\n3\nRRD", "YES\n3\nRDR", "YES\n3", "3"],
    ["NO", "YES\n3\nDRR", "YES\n3\nRRL", "YES\n3\nRRR", "YES\n5\nRLRRD", "YES\n3\nRLRRD"],
  ],
  ["cses-1193", "1 3\nA#B", ["NO"], ["YES", "YES\n2\nRR"]],
  [
    "library-checker-shortest-path",
    "4 7 0 3\n0 1 9\n0 1 1\n1 3 1\n0 2 2\n2 3 0\n0 3 5\n3 2 0",
    ["2 2\n0 1\n1 3", "2 2\n0 2\n2 3", "2"],
    [
      "5 1\n0 3",
      "2 1\n0 3",
      "2 1\n0 2",
      "2 2\n0 1\n2 3",
      "2 4\n0 2\n2 3\n3 2\n2 3",
      "2 2\n0 9\n9 3",
      "2 3\n0 1\n1 2\n2 3",
    ],
  ],
] as [FormatId, string, string[], string[]][])("expected answers to %s %j", (format, text, right, wrong) => {
  const agrees = (expected: string) => lab.agrees(puzzleOf(text, format), format, expected);
  expect([...right, ...wrong].filter(agrees)).toEqual(right);
});
