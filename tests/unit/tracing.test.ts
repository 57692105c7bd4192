import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ALGORITHMS } from "../../web/engine/algorithms";
import type { GraphPuzzle, GridPuzzle } from "../../web/engine/puzzle";
import { Mark } from "../../web/engine/trace-types";
import { graphs, puzzles } from "./support/arbitraries";
import { lab } from "./support/lab";
import { naiveCost } from "./support/naive";
import { rewalk } from "./support/rewalk";
import { traceOf } from "./support/trace";

const algorithms = fc.constantFrom(...ALGORITHMS);
const holds = (property, numRuns) => fc.assert(property, { seed: 5, numRuns });
const key = ({ place, memory }) => `${place} ${memory}`;

const SAMPLE: GraphPuzzle = {
  kind: "graph",
  rooms: 4,
  firstRoom: 1,
  start: 1,
  exit: 4,
  roads: Int32Array.of(1, 2, 1, 3, 2, 1, 2, 4, 1),
  traps: [2, 3],
};

function openGrid(width, height): GridPuzzle {
  const cells = new Uint8Array(width * height);
  return { kind: "grid", rule: "fewest-steps", width, height, cells, start: 0, exits: [cells.length - 1] };
}

function wholeView(puzzle) {
  const [width, height] = puzzle.kind === "grid" ? [puzzle.width, puzzle.height] : [puzzle.rooms, 1];
  return {
    numbers: { left: 0, top: 0, width, height },
    queue: { front: 10_000, back: 0 },
    table: { width: 100, height: 100 },
  };
}

describe("a trace's last step", () => {
  test("agrees with solve and with the naive solver, unless plain BFS owns up to a flaw", () => {
    const property = fc.property(puzzles, algorithms, (puzzle, algorithm) => {
      const trace = traceOf(puzzle, algorithm);
      const { event, shown } = trace.view(trace.steps - 1);
      const best = naiveCost(puzzle);
      expect(lab.solve(puzzle).cost).toBe(best);
      expect(event.kind).toBe(best === undefined ? "exhausted" : "goal");
      if (best !== undefined) expect(rewalk(puzzle, shown.path)).toBe(trace.cost);
      if (trace.algorithm !== "bfs") expect(trace.cost).toBe(best);
      expect(trace.flaw !== undefined).toBe(trace.cost !== best);
    });
    holds(property, 2000);
  });

  test("of a wrong BFS points at the step that turned a cheaper way down, or at the early stop", () => {
    const kinds = new Set();
    const property = fc.property(puzzles, (puzzle) => {
      const { flaw, view, cost } = traceOf(puzzle, "bfs");
      if (!flaw) return;
      const { event } = view(flaw.step);
      kinds.add(event.kind);
      expect(flaw.best).toBeLessThan(flaw.kept);
      if (event.kind === "goal") expect(flaw).toMatchObject({ kept: cost, best: naiveCost(puzzle) });
      else expect(event).toMatchObject({ total: flaw.best, known: flaw.kept, move: { place: flaw.place } });
    });
    holds(property, 1500);
    expect(kinds).toEqual(new Set(["not-better", "goal"]));
  });
});

/** Keeps a queue and a distance table by hand, from the events alone. */
function bookkeeper(algorithm) {
  const queue = [];
  const states = new Map();
  const push = (state, cost, toFront) => {
    states.set(key(state), { place: state.place, memory: state.memory, cost, mark: Mark.queued });
    queue[toFront ? "unshift" : "push"]({ place: state.place, memory: state.memory, cost });
    if (algorithm === "dijkstra") queue.sort((a, b) => a.cost - b.cost || a.place - b.place || a.memory - b.memory);
  };
  function apply({ kind, here, move, total, known }) {
    if (move && kind !== "blocked") expect(known).toBe(states.get(key(move))?.cost);
    if (kind === "stale") expect(known).toBe(states.get(key(here)).cost);
    if (kind === "start") push(here, 0, false);
    if (kind === "relaxed") push(move, total, algorithm === "zero-one-bfs" && move.cost === 0);
    if (kind === "pop" || kind === "stale") expect(here).toMatchObject(queue.shift());
    if (kind === "pop") states.get(key(here)).mark = Mark.settled;
  }
  return { queue, states, apply };
}

describe("a view", () => {
  test("shows what playing the events forwards would show", () => {
    const unestimated = fc.constantFrom("dijkstra", "zero-one-bfs", "bfs");
    const property = fc.property(puzzles, unestimated, fc.boolean(), (puzzle, wanted, allLayers) => {
      const trace = traceOf(puzzle, wanted);
      fc.pre(trace.steps < 400);
      const { queue, states, apply } = bookkeeper(trace.algorithm);
      const first = puzzle.firstRoom ?? 0;
      let largest = 0;
      for (const { event, picture, table, queue: shownQueue } of trace.views({ ...wholeView(puzzle), allLayers })) {
        apply(event);
        largest = Math.max(largest, queue.length);
        expect(shownQueue.entries.map(({ place, memory, cost }) => ({ place, memory, cost }))).toEqual(queue);
        expect(table.memories).toEqual([...new Set([...states.values()].map(({ memory }) => memory))]);

        const marks = new Uint8Array(picture.marks.length);
        const costs = new Float64Array(marks.length).fill(Infinity);
        const cells = new Float64Array(table.costs.length).fill(-1);
        for (const { place, memory, cost, mark } of states.values()) {
          const pictured = allLayers || memory === event.here.memory;
          marks[place - first] = Math.max(marks[place - first], pictured ? mark : Mark.inOtherLayer);
          if (pictured) costs[place - first] = Math.min(costs[place - first], cost);
          if (puzzle.kind === "graph") cells[table.memories.indexOf(memory) * puzzle.rooms + place - first] = cost;
        }
        const expected = [marks, costs.map((cost) => (cost === Infinity ? -1 : cost)), cells];
        expect([picture.marks, picture.costs, table.costs].join(";")).toBe(expected.join(";"));
      }
      const settled = [...states.values()].filter(({ mark }) => mark === Mark.settled).length;
      expect(trace).toMatchObject({ largestQueue: largest, settled });
    });
    holds(property, 200);
  });

  test("is the same reached forwards, backwards, or by seeking in a fresh trace", () => {
    const property = fc.property(puzzles, algorithms, fc.nat(), (puzzle, algorithm, pick) => {
      const trace = traceOf(puzzle, algorithm);
      const query = { ...wholeView(puzzle), stateGraph: true };
      const step = pick % trace.steps;
      const arrive = (from) => [from, step].map((at) => trace.view(at, query))[1];
      const sought = traceOf(puzzle, algorithm).view(step, query);
      expect([arrive(step - 1), arrive(step + 1), arrive(trace.steps)]).toEqual([sought, sought, sought]);
    });
    holds(property, 200);
  });

  test("gives the queue's two ends and the nearest pops", () => {
    const property = fc.property(graphs(), algorithms, (puzzle, algorithm) => {
      const trace = traceOf(puzzle, algorithm);
      const views = trace.views(wholeView(puzzle));
      const pops = views.filter(({ event }) => ["pop", "stale"].includes(event.kind)).map(({ step }) => step);
      for (const { step, queue, previousPop, nextPop } of views) {
        const ends = queue.entries.filter((_, index) => index < 2 || index >= queue.length - 1);
        expect(trace.view(step, { queue: { front: 2, back: 1 } }).queue.entries).toEqual(ends);
        expect(previousPop).toBe(pops.findLast((pop) => pop < step) ?? 0);
        expect(nextPop).toBe(pops.find((pop) => pop > step) ?? trace.steps - 1);
      }
    });
    holds(property, 200);
  });

  test("of a selected state has that state's roads and route", () => {
    const { view, steps } = traceOf(SAMPLE);
    const { shown, selected } = view(steps - 1, { place: 2, layer: 0b10 });
    expect(selected).toBe(true);
    expect([shown.cost, [...shown.path.route], [...shown.turned]]).toEqual([3, [1, 2, 3, 2], [0, 1, 0]]);
    expect(view(0, { place: 2 }).selected).toBe(false);
  });

  test("has a state graph whose trap moves cross between masks", () => {
    const { view, steps } = traceOf(SAMPLE);
    const { memories, edges } = view(steps - 1, { stateGraph: true }).stateGraph;
    expect(memories).toEqual([0b00, 0b01, 0b11, 0b10]);
    const best = edges.filter((edge) => edge.best).map(({ from, to }) => `${key(from)} > ${key(to)}`);
    expect(best).toEqual(["1 0 > 2 1", "2 1 > 1 1", "2 1 > 3 3", "3 3 > 2 2", "2 2 > 4 2", "2 2 > 3 0"]);
  });

  test("windows a long table around the state in hand", () => {
    const roads = Int32Array.from({ length: 99 * 3 }, (_, at) => [at / 3 + 1, (at + 5) / 3, 1][at % 3]);
    const { view, steps } = traceOf({ ...SAMPLE, rooms: 100, exit: 50, roads, traps: [] });
    const { table } = view(steps - 1, { table: { width: 3, height: 3 } });
    expect([table.window, [...table.costs]]).toEqual([{ left: 48, top: 0, width: 3, height: 1 }, [48, 49, -1]]);
  });
});

test("A* goes straight across an open grid", () => {
  expect(traceOf(openGrid(20, 20), "a-star").settled).toBe(39);
  expect(traceOf(openGrid(20, 20), "bfs").settled).toBe(400);
});

test("an algorithm that does not apply gives way to the textbook's", () => {
  const weighted = { ...SAMPLE, roads: Int32Array.of(1, 4, 2) };
  expect(traceOf(weighted, "zero-one-bfs")).toMatchObject({
    algorithm: "dijkstra",
    algorithms: ["dijkstra", "a-star", "bfs"],
  });
});

test.each([
  ["steps", openGrid(2000, 2000)],
  ["cells", { ...openGrid(2049, 2048), exits: [1] }],
  ["traps", { ...SAMPLE, rooms: 40, traps: Array.from({ length: 33 }, (_, index) => index + 5) }],
])("too many %s are too long to step through", (_, puzzle) => {
  expect(lab.openTrace(-1, puzzle).status).toBe("too-long");
  expect(lab.viewTrace(-1, { step: 0 })).toBeUndefined();
});

test("a large trace makes way for the next, and a small one stays", () => {
  const [small, large] = [traceOf(SAMPLE), traceOf(openGrid(200, 200))];
  expect(large.view(7).step).toBe(7);
  traceOf(SAMPLE);
  expect([small.view(7).step, large.view(7)]).toEqual([7, undefined]);
});
