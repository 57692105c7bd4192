import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GRID_RULES } from "../../web/engine/puzzle";
import { graphs, grids } from "./support/arbitraries";
import { lab } from "./support/lab";
import { naiveCost, naiveDistances } from "./support/naive";
import { rewalk } from "./support/rewalk";

/** Solves, and holds the cost and the route to `cost`, which is undefined where there is no escape. */
function expectAnswer(puzzle, cost) {
  const solution = lab.solve(puzzle);
  if (cost === undefined) return expect(solution).toEqual({ status: "unreachable" });
  expect(solution).toMatchObject({ status: "solved", cost });
  expect(rewalk(puzzle, solution)).toBe(cost);
}

const forAll = (puzzles, numRuns, check) => fc.assert(fc.property(puzzles, check), { seed: 2665, numRuns });

function agreesWithNaive(puzzle) {
  expectAnswer(puzzle, naiveCost(puzzle));
}

const graph = (rooms, start, exit, roads, traps) => ({
  kind: "graph",
  rooms,
  firstRoom: 1,
  start,
  exit,
  roads: Int32Array.from(roads.match(/\d+/g) ?? [], Number),
  traps,
});

/** Rows of digits, or of the letters of boj-1194 with "." for the start and the exits. */
function grid(rule, text, rest = {}) {
  const rows = text.split(" ");
  const values = rule === "keys" ? ".#abcdefABCDEF" : "0123456789";
  const cells = Uint8Array.from(rows.join(""), (letter) => values.indexOf(letter));
  return {
    kind: "grid",
    rule,
    width: rows[0].length,
    height: rows.length,
    cells,
    start: 0,
    exits: [cells.length - 1],
    ...rest,
  };
}

describe.each(GRID_RULES)("%s", (rule) => {
  test("agrees with the naive solver", () => forAll(grids(rule), 600, agreesWithNaive));

  test("agrees on single rows and columns", () => {
    const [one, long] = [fc.constant(1), fc.integer({ min: 1, max: 70 })];
    forAll(fc.oneof(grids(rule, one, long), grids(rule, long, one)), 150, agreesWithNaive);
  });

  test("gives the naive distance to every cell", () => {
    forAll(grids(rule), 300, (puzzle) => {
      const naive = naiveDistances(puzzle);
      expect([...lab.distances(puzzle)]).toEqual(Array.from(puzzle.cells, (_, cell) => naive.get(cell) ?? -1));
    });
  });
});

test("fewest-breaks agrees at sizes around the borders of its tiles", () => {
  forAll(grids("fewest-breaks", fc.constantFrom(7, 8, 9, 15, 16, 17, 23, 24, 25)), 300, agreesWithNaive);
});

test("a route over a white grid makes no detour", () => {
  const white = lab.generate({ kind: "noise", rule: "fewest-breaks", width: 50, height: 35, wallPercent: 0, seed: 0 });
  forAll(fc.tuple(fc.nat(50 * 35 - 1), fc.nat(50 * 35 - 1)), 200, ([start, exit]) => {
    const moves = Math.abs((start % 50) - (exit % 50)) + Math.abs(Math.floor(start / 50) - Math.floor(exit / 50));
    expect(lab.solve({ ...white, start, exits: [exit] }).route).toHaveLength(moves + 1);
  });
});

test.each([
  [
    "the sample",
    grid(
      "fewest-breaks",
      "11100110 11010010 10011010 11101100 01000111 00110001 11011000 11000111".replace(/\d/g, (digit) => 1 - digit),
    ),
    2,
  ],
  ["one cell", grid("fewest-breaks", "1"), 0],
  ["a black start is free and a black exit is not", grid("fewest-breaks", "101"), 1],
  ["the exit touched first is not the cheapest", grid("cheapest", "9011", { start: 1, exits: [0, 3] }), 2],
  ["a break is saved for later", grid("fewest-steps", "0100 0101 0001 1110", { maxBreaks: 1 }), 6],
  ["more breaks than cells", grid("fewest-steps", "011 111", { maxBreaks: 1_000_000 }), 3],
  ["a key on the start is picked up by coming back", grid("keys", "a.A."), 5],
  ["a key behind its own door", grid("keys", ".Aa."), undefined],
  ["a wall at the start cannot be entered again", grid("keys", "a#A.", { start: 1 }), undefined],
  ["the first sample", graph(3, 1, 3, "1 2 2, 3 2 3", [2]), 5],
  ["the second sample", graph(4, 1, 4, "1 2 1, 3 2 1, 2 4 1", [2, 3]), 4],
  ["a trap entered three times", graph(5, 1, 5, "2 1 1, 1 2 2, 4 5 1, 2 4 1", [2, 4]), 9],
  ["parallel roads", graph(2, 1, 2, "1 2 1, 1 2 2", []), 1],
  ["starting in a trap does not spring it", graph(2, 1, 2, "1 2 3", [1]), 3],
  ["an exit that is a trap", graph(2, 1, 2, "1 2 3, 2 1 1", [2]), 3],
  ["the start is the exit", graph(1, 1, 1, "", [1]), 0],
  ["a self-loop enters its room again", graph(3, 1, 3, "1 2 1, 2 2 5, 2 3 1", [2]), 7],
  ["a trap listed twice is one trap", graph(3, 1, 3, "1 2 2, 3 2 3", [2, 2]), 5],
  ["a cycle of free roads", graph(3, 1, 3, "1 2 0, 2 1 0, 2 3 0", []), 0],
  ["a cost past 32 bits", graph(4, 1, 4, "1 2 1000000000, 3 2 999999999, 2 4 1000000000, 2 1 1000000000", [2]), 4e9],
  ["a trap that shuts the only way", graph(3, 1, 3, "1 2 1, 2 3 1", [2]), undefined],
])("%s", (_, puzzle, cost) => {
  expect(naiveCost(puzzle)).toBe(cost);
  expectAnswer(puzzle, cost);
});

describe("graphs", () => {
  test("agree with a solver that turns the roads around", () => forAll(graphs(), 3000, agreesWithNaive));

  test("agree when larger", () => forAll(graphs({ maxRooms: 20, maxTraps: 8 }), 300, agreesWithNaive));

  test("agree where the traps are planted to matter", () => {
    const recipes = fc.record({
      kind: fc.constant("traps"),
      rooms: fc.integer({ min: 9, max: 30 }),
      traps: fc.nat(7),
      seed: fc.nat(),
    });
    forAll(recipes.map(lab.generate), 100, agreesWithNaive);
  });

  test("without traps, the route is a simple path", () => {
    forAll(graphs({ maxRooms: 30, maxTraps: 0 }), 500, (puzzle) => {
      agreesWithNaive(puzzle);
      const { route = [] } = lab.solve(puzzle);
      expect(new Set(route).size).toBe(route.length);
    });
  });
});
