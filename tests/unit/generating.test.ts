import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GRID_RULES } from "../../web/engine/puzzle";
import { lab } from "./support/lab";
import { naiveCost } from "./support/naive";

const side = fc.integer({ min: 1, max: 24 });
const seed = fc.nat();
const RUNS = { seed: 3, numRuns: 150 };

describe.each(GRID_RULES)("%s", (rule) => {
  const recipes = fc.record({
    kind: fc.constantFrom("noise", "carved"),
    rule: fc.constant(rule),
    width: side,
    height: side,
    wallPercent: fc.nat(100),
    seed,
  });

  test("a grid joins two open corners by an escape", () => {
    const property = fc.property(recipes, (recipe) => {
      const grid = lab.generate(recipe);
      const last = recipe.width * recipe.height - 1;
      expect(grid).toMatchObject({ rule, width: recipe.width, height: recipe.height, start: 0, exits: [last] });
      expect([grid.cells[0], grid.cells[last]]).toEqual([0, 0]);
      expect(naiveCost(grid)).toBeTypeOf("number");
    });
    fc.assert(property, RUNS);
  });

  test.each(["noise", "carved"])("the seed alone decides a %s grid", (kind) => {
    const made = (seed) => lab.generate({ kind, rule, width: 15, height: 11, wallPercent: 40, seed });
    expect(made(1)).toEqual(made(1));
    expect(made(1)).not.toEqual(made(2));
  });
});

test("noise has the share of walls asked for", () => {
  const { cells } = lab.generate({
    kind: "noise",
    rule: GRID_RULES[0],
    width: 200,
    height: 200,
    wallPercent: 30,
    seed: 1,
  });
  expect(cells.filter(Boolean).length / cells.length).toBeCloseTo(0.3, 1);
});

test("a carved maze is a tree of its junctions", () => {
  const grid = lab.generate({ kind: "carved", rule: "fewest-breaks", width: 21, height: 15, seed: 1 });
  expect(grid.cells.filter((value) => value === 0)).toHaveLength(2 * 11 * 8 - 1);
  expect(lab.distances(grid).filter((breaks) => breaks === 0)).toHaveLength(2 * 11 * 8 - 1);
});

test.each(["noise", "carved"])("no key of a %s grid can be done without", (kind) => {
  for (let seed = 0; seed < 10; seed++) {
    const grid = lab.generate({ kind, rule: "keys", width: 22, height: 16, wallPercent: 5 * seed, seed });
    const keys = grid.cells.filter((value) => value >= 2 && value < 8);
    expect(keys).toHaveLength(3);
    for (const key of keys) {
      expect(naiveCost({ ...grid, cells: grid.cells.map((value) => (value === key ? 0 : value)) })).toBeUndefined();
    }
  }
});

test("a trap graph keeps the judge's promises, and its traps change the answer", () => {
  const property = fc.property(fc.integer({ min: 2, max: 30 }), fc.nat(6), seed, (rooms, wanted, seed) => {
    const traps = Math.min(wanted, rooms - 2);
    const graph = lab.generate({ kind: "traps", rooms, traps, seed });
    expect(graph).toMatchObject({ rooms, firstRoom: 1, start: 1, exit: rooms });
    expect(new Set(graph.traps.filter((room) => room > 1 && room < rooms)).size).toBe(traps);
    expect(graph.roads.length / 3).toBeLessThan(2 * rooms);
    for (let at = 0; at < graph.roads.length; at += 3) {
      const [from, to, time] = graph.roads.subarray(at);
      expect(from !== to && time >= 1 && time <= 3000).toBe(true);
    }
    const cost = naiveCost(graph);
    expect(cost).toBeTypeOf("number");
    expect(naiveCost({ ...graph, traps: [] }) !== cost).toBe(traps > 0);
  });
  fc.assert(property, RUNS);
});

test("the best route through a trap graph visits a room twice", () => {
  for (let seed = 0; seed < 30; seed++) {
    const { route } = lab.solve(lab.generate({ kind: "traps", rooms: 4 + seed, traps: 2, seed }));
    expect(new Set(route).size).toBeLessThan(route.length);
  }
});

const noise = { kind: "noise", rule: "keys", width: 5, height: 5, wallPercent: 30, seed: 1 };
const traps = { kind: "traps", rooms: 8, traps: 2, seed: 1 };

test.each([
  [undefined, "malformed", "kind"],
  [{ ...noise, kind: "spiral" }, "malformed", "kind"],
  [{ ...noise, rule: "fastest" }, "malformed", "rule"],
  [{ ...noise, width: 2.5 }, "malformed", "width"],
  [{ ...noise, height: "5" }, "malformed", "height"],
  [{ ...noise, height: 0 }, "malformed", "one row"],
  [{ ...noise, wallPercent: 101 }, "malformed", "wallPercent"],
  [{ ...noise, seed: Number.NaN }, "malformed", "seed"],
  [{ ...noise, kind: "carved", width: 70_000, height: 70_000 }, "too-large", "cells"],
  [{ ...traps, rooms: 1 }, "malformed", "rooms"],
  [{ ...traps, traps: 7 }, "malformed", "traps"],
  [{ ...traps, traps: -1 }, "malformed", "traps"],
  [{ ...traps, rooms: 500_001 }, "too-large", "rooms"],
  [{ ...traps, rooms: 5000, traps: 1001 }, "too-large", "traps"],
])("refuses %j", (recipe, code, cause) => {
  const error = expect.objectContaining({ name: "InputError", code, message: expect.stringContaining(cause) });
  expect(() => lab.generate(recipe)).toThrow(error);
});
