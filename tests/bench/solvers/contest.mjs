// Times several solvers on the same puzzles, and stops at the first disagreement.
import { execFileSync } from "node:child_process";
import { loadEngine } from "../../../lib/index.js";

const engine = await loadEngine();
const RULES = ["fewest-breaks", "fewest-steps", "cheapest", "keys"];

/** The best of three runs, as in baseline.hpp. */
export function timed(solve, runs = 3) {
  let [answer, ms] = [undefined, Infinity];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    answer = solve();
    ms = Math.min(ms, performance.now() - start);
  }
  return { answer, ms };
}

export function ours(puzzle, runs) {
  const { answer, ms } = timed(() => engine.solve(puzzle), runs);
  return { answer: { solved: answer.cost, unreachable: -1 }[answer.status] ?? answer.status, ms };
}

export function native(puzzle) {
  const parts =
    puzzle.kind === "grid"
      ? [[RULES.indexOf(puzzle.rule), puzzle.width, puzzle.height, puzzle.maxBreaks ?? 0], puzzle.cells]
      : [[puzzle.rooms, puzzle.roads.length], puzzle.roads, [puzzle.traps.length], puzzle.traps];
  const input = Buffer.concat(parts.map((part) => Buffer.from(new Int32Array(part).buffer)));
  const output = execFileSync(`build/bench/accepted_${puzzle.kind}`, { input, encoding: "utf8" });
  const [answer, ms] = output.split(" ").map(Number);
  return { answer, ms };
}

/** Each solver's mean time over `count` fresh puzzles from `make`, and their slowest. */
export function contest(make, count, solvers) {
  const times = Object.fromEntries(Object.keys(solvers).map((name) => [name, { mean: 0, worst: 0 }]));
  for (let round = 0; round < count; round++) {
    const puzzle = make();
    const answers = new Set();
    for (const [name, solver] of Object.entries(solvers)) {
      const { answer, ms } = solver(puzzle);
      answers.add(answer);
      times[name].mean += ms / count;
      times[name].worst = Math.max(times[name].worst, ms);
    }
    if (answers.size > 1 || answers.has("too-large")) throw new Error(`The answers are ${[...answers].join(" and ")}`);
  }
  return times;
}

/** A table row: the engine against the native baseline, and any `rivals`. */
export function race(family, make, count, rivals = {}) {
  const times = contest(make, count, { native, engine: ours, ...rivals });
  const columns = Object.entries(times).map(([name, { mean }]) => [`${name} ms`, mean]);
  return { family, ...Object.fromEntries(columns), "native / engine": times.native.mean / times.engine.mean };
}

/** Lets the JavaScript engine finish optimising the module, as it has after a moment's use. */
export function warmUp(puzzles) {
  for (const end = performance.now() + 500; performance.now() < end; ) puzzles.forEach(engine.solve);
}
