// Puzzles far past the judges' limits, whose answers are known by construction or from another algorithm.
import fc from "fast-check";
import { expect, test } from "vitest";
import { GRID_RULES } from "../../web/engine/puzzle";
import { JUDGE, tour } from "../bench/solvers/graph-families.mjs";
import { lab } from "./support/lab";
import { rewalk } from "./support/rewalk";

function filled(rule, width, height, value, rest = {}) {
  const cells = new Uint8Array(width * height).fill(value);
  return { kind: "grid", rule, width, height, cells, start: 0, exits: [cells.length - 1], ...rest };
}

function graph(rooms, roads, traps) {
  return { kind: "graph", rooms, firstRoom: 1, start: 1, exit: rooms, roads: Int32Array.from(roads.flat()), traps };
}

const range = (count, item) => Array.from({ length: count }, (_, index) => item(index));

function seeded(state) {
  return (least, most) => {
    state = (state * 48271) % 2147483647;
    return least + (state % (most - least + 1));
  };
}

test.each(
  GRID_RULES.flatMap((rule) => [
    [rule, 4096, 4096],
    [rule, 4096 * 4096, 1],
  ]),
)("%s on %i x %i", (rule, width, height) => {
  const moves = width + height - 2;
  const { cost, route } = lab.solve(filled(rule, width, height, rule === "keys" ? 0 : 1, { maxBreaks: moves }));
  expect([cost, route.length, route[0], route[moves]]).toEqual([moves, moves + 1, 0, width * height - 1]);
});

test("one break too few for a solid grid", () => {
  expect(lab.solve(filled("fewest-steps", 1000, 1000, 1, { maxBreaks: 1997 }))).toEqual({ status: "unreachable" });
});

test("one break and a long way round, on the largest grid", () => {
  // A wall two thick crosses the grid, with a gap at the far right. The exit is at the bottom left.
  const side = 4096;
  const grid = filled("fewest-steps", side, side, 0, { maxBreaks: 1, exits: [side * (side - 1)] });
  for (const row of [4000, 4001]) grid.cells.fill(1, row * side, (row + 1) * side - 1);
  expect(lab.solve(grid).cost).toBe(3 * (side - 1));
});

test("breaks run short by a little across a large grid", () => {
  // Many walkers wait for later rounds, so their lines are thinned on the way. Reversing a puzzle keeps its answer.
  const grid = lab.generate({ kind: "noise", rule: "fewest-steps", width: 900, height: 900, wallPercent: 50, seed: 1 });
  const puzzle = { ...grid, maxBreaks: grid.maxBreaks + 20 };
  const solution = lab.solve(puzzle);
  expect(rewalk(puzzle, solution)).toBe(solution.cost);
  expect(lab.solve({ ...puzzle, start: puzzle.exits[0], exits: [0] }).cost).toBe(solution.cost);
});

test.each([0, 1, 2, 3])("a large carved maze with %i walls across its only way", (blocks) => {
  const grid = lab.generate({ kind: "carved", rule: "fewest-breaks", width: 600, height: 601, seed: blocks });
  const { route } = lab.solve(grid);
  for (let block = 1; block <= blocks; block++) grid.cells[route[Math.floor((route.length * block) / 4)]] = 1;
  const solution = lab.solve(grid);
  expect(rewalk(grid, solution)).toBe(solution.cost);
  // Cells that cost 0 or 1 ask the same question of another solver.
  expect(solution.cost).toBe(lab.solve({ ...grid, rule: "cheapest" }).cost);
});

test("a chain of 500,000 rooms at the longest time", () => {
  const chain = graph(
    500_000,
    range(499_999, (index) => [index + 1, index + 2, 1e9]),
    [],
  );
  expect(lab.solve(chain).cost).toBe(499_999e9);
});

test("1,000 traps that must each be entered twice", () => {
  // Room 2k is a trap, with a road back to room 2k - 1 by which to leave it once sprung.
  const traps = range(1000, (index) => 2 * index + 2);
  const roads = traps.flatMap((trap) => [
    [trap - 1, trap, 1],
    [trap, trap - 1, 2],
    [trap, trap + 1, 4],
  ]);
  expect(lab.solve(graph(2001, roads, traps)).cost).toBe(1000 * (1 + 1 + 2 + 4));
});

test("hundreds of traps where every road has a twin running back", () => {
  const side = 30;
  const pairs = range(side * side, (index) => index + 1).flatMap((room) => [
    ...(room % side > 0 ? [[room, room + 1]] : []),
    ...(room + side <= side * side ? [[room, room + side]] : []),
  ]);
  const roads = pairs.flatMap(([one, other]) => [
    [one, other, 1],
    [other, one, 1],
  ]);
  const streets = graph(
    side * side,
    roads,
    range(side * side - 2, (index) => index + 2),
  );
  expect(lab.solve(streets).cost).toBe(2 * (side - 1));
});

test("a tour of 12 traps is walked by the rules", () => {
  const puzzle = tour({ rooms: 100, roads: 300, traps: 12 }, seeded(1));
  const solution = lab.solve(puzzle);
  expect(rewalk(puzzle, solution)).toBe(solution.cost);
});

test("a tour of 30 traps is too large, and the engine goes on working", () => {
  const hopeless = tour({ ...JUDGE, traps: 30 }, seeded(1));
  expect(lab.solve(hopeless)).toEqual({ status: "too-large", message: expect.stringContaining("exactly") });
  expect(lab.solve(graph(2, [[1, 2, 7]], [])).cost).toBe(7);
});

// Only large grids take their corridors depth first. The heat map's flood is another algorithm.
test.each([{ kind: "carved" }, ...[0, 35, 42, 60].map((wallPercent) => ({ kind: "noise", wallPercent }))])(
  "a large grid agrees with the heat map wherever its exit is: %j",
  (recipe) => {
    const grid = lab.generate({ ...recipe, rule: "fewest-breaks", width: 601, height: 523, seed: 8 });
    const distances = lab.distances(grid);
    for (const exit of fc.sample(fc.nat(grid.cells.length - 1), { seed: 8, numRuns: 10, unbiased: true })) {
      const puzzle = { ...grid, exits: [exit] };
      const solution = lab.solve(puzzle);
      expect([solution.cost, rewalk(puzzle, solution)]).toEqual([distances[exit], distances[exit]]);
    }
  },
);
