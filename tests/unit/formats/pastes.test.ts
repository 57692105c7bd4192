import { describe, expect, test } from "vitest";
import type { FormatId } from "../../../web/engine/format-ids";
import { lab } from "../support/lab";
import * as graphs from "./graph-pastes";
import * as grids from "./grid-pastes";

const graph = (rooms: number, roads: number[], traps: number[]) => ({
  kind: "graph",
  rooms,
  firstRoom: 1,
  start: 1,
  exit: rooms,
  roads: Int32Array.from(roads),
  traps,
});

const grid = (side: number, cells: number[]) => ({
  kind: "grid",
  rule: "fewest-breaks",
  width: side,
  height: side,
  cells: Uint8Array.from(cells),
  start: 0,
  exits: [side * side - 1],
});

const FOUNDING = [
  {
    format: "programmers-81304" as FormatId,
    pastes: graphs,
    first: { puzzle: graph(3, [1, 2, 3, 3, 2, 4], [2]), expected: "7" },
    second: { puzzle: graph(4, [1, 2, 1, 3, 2, 1, 2, 4, 1], [2, 3]), expected: "4" },
  },
  {
    format: "boj-2665" as FormatId,
    pastes: grids,
    first: { puzzle: grid(3, [0, 1, 1, 1, 0, 1, 1, 0, 0]), expected: "1" },
    second: { puzzle: grid(2, [0, 0, 1, 0]), expected: "0" },
  },
];

function expectCases(text: string, format: FormatId, cases: object[]) {
  const wanted = cases.map((one) => ({ format, ...one }));
  expect(lab.parse(text, { format })).toEqual(wanted);
  expect(lab.parse(text)).toEqual(wanted);
  expect(lab.read(text, format)).toEqual(wanted);
  expect(lab.parse(`\uFEFF${text.replaceAll("\n", " \r\n")}\r\n`)).toMatchObject(
    wanted.map(({ expected, ...rest }: { expected?: string }) => rest),
  );
}

describe.each(FOUNDING)("$format", ({ format, pastes, first, second }) => {
  test.each(Object.entries(pastes.BARE))("%s", (_, text) => expectCases(text, format, [{ puzzle: first.puzzle }]));
  test.each(Object.entries(pastes.ANSWERED))("with its answer: %s", (_, text) => expectCases(text, format, [first]));
  test.each(Object.entries(pastes.TWO_CASES))("two cases: %s", (_, text) => expectCases(text, format, [first, second]));
});

test.each(Object.entries(grids.WHEN_NAMED))("a grid whose format is named: %s", (_, text) => {
  expect(lab.parse(text, { format: "boj-2665" })).toEqual(lab.parse(grids.GRID));
});

test.each(grids.NEIGHBOURS)("%j is %s", (text, format, plain, answers) => {
  const cases = plain.map((input, i) => ({ puzzle: lab.parse(input, { format })[0].puzzle, expected: answers[i] }));
  expectCases(text, format, cases);
});

test.each([
  "2, 1, 2, [[1, 2, 5]], []",
  "2\t1\t2\t[[1, 2, 5]]\t[]\t5",
  "solution(2, 1, 2, {{1, 2, 5}}, {})",
  "solution(2, 1, 2, {{1, 2, 5}}, vector<int>())",
  "solution(2, 1, 2, new int[][]{{1, 2, 5}}, new int[0])",
  "solution(2, 1, 2, new int[][]{{1, 2, 5}}, new int[]{})",
  "solution(2, 1, 2, arrayOf(intArrayOf(1, 2, 5)), intArrayOf())",
  "solution(2, 1, 2, arrayOf(intArrayOf(1, 2, 5)), IntArray(0))",
  "solution(2, 1, 2, listOf(listOf(1, 2, 5)), emptyList<Int>())",
  "solution(2, 1, 2, [][]int{{1, 2, 5}}, []int{})",
  "solution(2, 1, 2, [[1, 2, 5]], [Int]())",
  "solution(2, 1, 2, [(1, 2, 5)], ())",
  "solution(2, 1, 2, vec![vec![1, 2, 5]], vec![])",
  "traps = []\nn = 2\nstart = 1\nend = 2\nroads = [[1, 2, 5]]",
  "int[] t = {};\nint[][] r = {{1, 2, 5}};\nsolution(2, 1, 2, r, t);",
])("one road and no traps: %j", (text) => {
  expect(lab.parse(text).map(({ puzzle }) => puzzle)).toEqual([graph(2, [1, 2, 5], [])]);
});

test.each(["2, 1, 2, [], [1]", "solution(2, 1, 2, {}, {1})", "n = 2, start = 1, end = 2, traps = [1], roads = []"])(
  "no roads: %j",
  (text) => expect(lab.parse(text)[0].puzzle).toEqual(graph(2, [], [1])),
);

test("cases without answers may stand back to back", () => {
  expect(lab.judge(`${grids.GRID}\n${grids.SECOND_GRID}`)).toBe("1\n0");
  expect(lab.judge("100\n010\n011\n\n11\n01", { format: "boj-2665" })).toBe("1\n0");
  expect(lab.judge(`${graphs.GRAPH}\n${graphs.SECOND_GRAPH}`)).toBe("7\n4");
  expect(lab.judge("3\n1\n3\n[[1,2,3],[3,2,4]]\n[2]\n2\n1\n2\n[[1,2,5]]\n[]")).toBe("7\n5");
  expect(lab.judge("r = [[1,2,3],[3,2,4]]\nf(3, 1, 3, r, [2])\nf(3, 1, 2, r, [])")).toBe("7\n3");
});
