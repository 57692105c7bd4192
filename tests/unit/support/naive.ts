// Solvers that follow the rules word for word and share nothing with the engine. For small puzzles only.
import type { GraphPuzzle, GridPuzzle, Puzzle } from "../../../web/engine/puzzle";

/** Where a walker stands, and all that it has done to the maze. */
export interface Walker {
  place: number;
  /** The walls broken, the keys held, or a "<" or ">" for the way each road points now. */
  memory: string;
}

export interface Move {
  to: Walker;
  cost: number;
  /** On a graph, the index of the road. */
  road?: number;
}

export const firstWalker = (puzzle: Puzzle): Walker => ({
  place: puzzle.start,
  memory: puzzle.kind === "graph" ? ">".repeat(puzzle.roads.length / 3) : "",
});

export const isExit = (puzzle: Puzzle, place: number) =>
  puzzle.kind === "graph" ? place === puzzle.exit : puzzle.exits.includes(place);

/** Entering a trap turns around every road that touches it, one by one. */
function roadMoves({ roads, traps }: GraphPuzzle, { place, memory }: Walker): Move[] {
  const ways = [...memory];
  return ways.flatMap((way, road) => {
    const ends = [roads[3 * road], roads[3 * road + 1]];
    const [from, to] = way === ">" ? ends : ends.reverse();
    if (from !== place) return [];
    const turns = (other) => traps.includes(to) && (roads[3 * other] === to || roads[3 * other + 1] === to);
    const after = ways.map((now, other) => (turns(other) ? { ">": "<", "<": ">" }[now] : now));
    return [{ to: { place: to, memory: after.join("") }, cost: roads[3 * road + 2], road }];
  });
}

/** For each rule: the cost of entering a cell and the memory after it, or nothing if it may not be entered. */
const ENTER = {
  "fewest-breaks": (value) => [value === 1 ? 1 : 0, ""],
  cheapest: (value) => [value, ""],
  "fewest-steps"(value, broken, { maxBreaks = 0, cells }) {
    if (value === 0 || maxBreaks >= cells.length) return [1, broken];
    return Number(broken) < maxBreaks ? [1, String(Number(broken) + 1)] : undefined;
  },
  keys(value, keys) {
    const letter = ".#abcdefABCDEF"[value];
    if (letter === "#" || (/[A-F]/.test(letter) && !keys.includes(letter.toLowerCase()))) return undefined;
    return [1, /[a-f]/.test(letter) ? [...new Set(keys + letter)].sort().join("") : keys];
  },
};

function cellMoves(grid: GridPuzzle, { place, memory }: Walker): Move[] {
  const { width, cells } = grid;
  const beside = [place - 1, place + 1].filter((next) => Math.floor(next / width) === Math.floor(place / width));
  return [place - width, place + width, ...beside].flatMap((next) => {
    const entered = next in cells && ENTER[grid.rule](cells[next], memory, grid);
    return entered ? [{ to: { place: next, memory: entered[1] }, cost: entered[0] }] : [];
  });
}

/** Every move that the rules allow. */
export const movesFrom = (puzzle: Puzzle, walker: Walker): Move[] =>
  puzzle.kind === "graph" ? roadMoves(puzzle, walker) : cellMoves(puzzle, walker);

/** The least cost of reaching each place, exits ignored. Relaxes moves until none improves anything. */
export function naiveDistances(puzzle: Puzzle): Map<number, number> {
  const key = ({ place, memory }: Walker) => `${place} ${memory}`;
  const pending = [{ walker: firstWalker(puzzle), cost: 0 }];
  const best = new Map([[key(pending[0].walker), 0]]);
  const least = new Map<number, number>();
  for (const { walker, cost } of pending) {
    if (cost !== best.get(key(walker))) continue;
    least.set(walker.place, Math.min(cost, least.get(walker.place) ?? Infinity));
    for (const move of movesFrom(puzzle, walker)) {
      if (cost + move.cost >= (best.get(key(move.to)) ?? Infinity)) continue;
      best.set(key(move.to), cost + move.cost);
      pending.push({ walker: move.to, cost: cost + move.cost });
    }
  }
  return least;
}

/** The least cost of an escape, or undefined if there is none. */
export function naiveCost(puzzle: Puzzle): number | undefined {
  const costs = [...naiveDistances(puzzle)].filter(([place]) => isExit(puzzle, place)).map(([, cost]) => cost);
  return costs.length > 0 ? Math.min(...costs) : undefined;
}
