import fc from "fast-check";
import { expect, test } from "vitest";
import type { GraphPuzzle } from "../../web/engine/puzzle";
import { puzzles } from "./support/arbitraries";
import { lab } from "./support/lab";
import { firstWalker, isExit, movesFrom, naiveCost } from "./support/naive";
import { rewalk } from "./support/rewalk";

const choices = fc.array(fc.nat(), { maxLength: 25, size: "max" });
const pathOf = (puzzle, route, roads) => ({
  route: Int32Array.from(route),
  roads: puzzle.kind === "graph" ? Int32Array.from(roads) : undefined,
});

/** Wanders by the naive rules. */
function wander(puzzle, picks) {
  let walker = firstWalker(puzzle);
  const [route, roads, costs] = [[walker.place], [], [0]];
  const open = () => (isExit(puzzle, walker.place) ? [] : movesFrom(puzzle, walker));
  for (const pick of picks) {
    const move = open()[pick % open().length];
    if (!move) break;
    walker = move.to;
    route.push(walker.place);
    roads.push(move.road);
    costs.push(costs.at(-1) + move.cost);
  }
  return { route, roads, costs, walker, open: open() };
}

test("a walk costs, offers and turns what the naive rules do", () => {
  const property = fc.property(puzzles, choices, (puzzle, picks) => {
    const { route, roads, costs, walker, open } = wander(puzzle, picks);
    const walk = lab.walk(puzzle, pathOf(puzzle, route, roads));
    expect([[...walk.places], [...walk.costs], walk.arrived]).toEqual([route, costs, isExit(puzzle, walker.place)]);
    const offered = walk.moves.filter(({ obstacle }) => !obstacle).map(({ place, cost }) => `${place} ${cost}`);
    expect(offered.sort()).toEqual(open.map(({ to, cost }) => `${to.place} ${cost}`).sort());
    if (puzzle.kind === "grid") return;
    const swings = route.slice(1).flatMap((room) => [...(walk.traps.find((trap) => trap.room === room)?.roads ?? [])]);
    for (const [road, way] of [...walker.memory].entries()) {
      const isLoop = puzzle.roads[3 * road] === puzzle.roads[3 * road + 1];
      expect(swings.filter((each) => each === road).length % 2).toBe(way === "<" && !isLoop ? 1 : 0);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
});

/** The least cost from a walker to an exit, by relaxing until nothing improves. */
function naiveRest(puzzle, walker) {
  const best = new Map();
  let least: number | undefined;
  const pending = [[walker, 0]];
  for (const [at, cost] of pending) {
    if (cost >= (best.get(JSON.stringify(at)) ?? Infinity)) continue;
    best.set(JSON.stringify(at), cost);
    if (isExit(puzzle, at.place)) least = Math.min(cost, least ?? Infinity);
    else for (const move of movesFrom(puzzle, at)) pending.push([move.to, cost + move.cost]);
  }
  return least;
}

test("a hint is the best lawful way on from wherever one stands", () => {
  const property = fc.property(puzzles, choices, (puzzle, picks) => {
    const { route, roads, costs, walker } = wander(puzzle, picks);
    const hint = lab.hint(puzzle, pathOf(puzzle, route, roads));
    expect(hint.cost).toBe(naiveRest(puzzle, walker));
    if (hint.status !== "solved") return;
    const whole = pathOf(puzzle, [...route, ...hint.route.slice(1)], [...roads, ...(hint.roads ?? [])]);
    expect(rewalk(puzzle, whole)).toBe(costs.at(-1) + hint.cost);
    expect(costs.at(-1) + hint.cost).toBeGreaterThanOrEqual(naiveCost(puzzle));
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
});

const graph = (rooms, roads, traps): GraphPuzzle => ({
  kind: "graph",
  rooms,
  firstRoom: 1,
  start: 1,
  exit: rooms,
  roads: Int32Array.from(roads.flat()),
  traps,
});

test("a walk stops before a move that the rules forbid", () => {
  const turning = graph(3, [1, 2, 2, 2, 3, 3], [2]);
  for (const road of [1, 2, -1]) expect([...lab.walk(turning, pathOf(turning, [], [0, road])).places]).toEqual([1, 2]);
  const cells = Uint8Array.of(0, 0, 1, 0);
  const walled = { kind: "grid", rule: "fewest-steps", width: 4, height: 1, cells, start: 0, exits: [3] } as const;
  const walk = lab.walk(walled, pathOf(walled, [0, 1, 2, 3], []));
  expect([[...walk.places], walk.moves.map(({ obstacle }) => obstacle)]).toEqual([
    [0, 1],
    ["wall", undefined],
  ]);
});

test("a walk takes more traps than a mask holds", () => {
  const traps = Array.from({ length: 100 }, (_, index) => index + 2);
  const row = graph(102, [[1, 2, 1], ...traps.map((room) => [room + 1, room, 1])], traps);
  const walk = lab.walk(row, pathOf(row, [], [...Array(101).keys()]));
  expect([walk.arrived, walk.costs.at(-1), [...walk.memories]]).toEqual([true, 101, [0, ...traps.map(() => 1), 0]]);
});
