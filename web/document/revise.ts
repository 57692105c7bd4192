// What a drawing keeps when its text is edited or its problem changes.
import type { GraphPuzzle, Puzzle } from "../engine/puzzle";
import { type Drawing, isDrawable, roadAt, roadCount } from "./drawing";

function connections(graph: GraphPuzzle): Set<string> {
  const ends = Array.from({ length: roadCount(graph) }, (_, road) => roadAt(graph, road));
  return new Set(ends.map(({ from, to }) => `${Math.min(from, to)} ${Math.max(from, to)}`));
}

/** An edit leaves most of the connections as they were; another graph altogether deserves its own layout. */
function isEditOf(before: GraphPuzzle, after: GraphPuzzle): boolean {
  if (before.firstRoom !== after.firstRoom || after.rooms > 2 * before.rooms + 4) return false;
  const [old, now] = [connections(before), connections(after)];
  return 2 * [...now].filter((pair) => old.has(pair)).length >= Math.min(old.size, now.size);
}

/** Gives a graph read from text the positions of the rooms that remain. */
export function keepingPositions(next: Drawing, previous: Drawing): Drawing {
  const [before, after] = [previous.puzzle, next.puzzle];
  if (next.positions || !previous.positions || before.kind !== "graph" || after.kind !== "graph") return next;
  if (!isDrawable(after) || !isEditOf(before, after)) return next;
  const kept = previous.positions;
  return {
    ...next,
    positions:
      before.rooms === after.rooms ? kept : Float32Array.from({ length: 2 * after.rooms }, (_, at) => kept[at]),
    pinned: previous.pinned?.filter((room) => room < after.firstRoom + after.rooms),
  };
}

const isWalled = (puzzle: Puzzle): boolean =>
  puzzle.kind === "grid" && (puzzle.rule === "fewest-breaks" || puzzle.rule === "fewest-steps");

/** The same maze under the rule and numbering of `model`'s problem, or nothing if it would mean something else there. */
export function carriedOver(drawing: Drawing, model: Drawing): Drawing | undefined {
  const [own, other] = [drawing.puzzle, model.puzzle];
  const { problem } = model;
  if (own.kind === "grid" && other.kind === "grid") {
    if (own.rule !== other.rule && !(isWalled(own) && isWalled(other))) return undefined;
    const { maxBreaks: _, ...rest } = own;
    const breaks = other.maxBreaks === undefined ? {} : { maxBreaks: other.maxBreaks };
    return { problem, puzzle: { ...rest, rule: other.rule, ...breaks } };
  }
  if (own.kind !== "graph" || other.kind !== "graph") return undefined;
  if (own.traps.length > 0 && other.traps.length === 0) return undefined;
  const shift = (room: number): number => room + other.firstRoom - own.firstRoom;
  const roads = own.roads.map((value, index) => (index % 3 === 2 ? value : shift(value)));
  const renumbered = { start: shift(own.start), exit: shift(own.exit), roads, traps: own.traps.map(shift) };
  const puzzle = { ...own, ...renumbered, firstRoom: other.firstRoom };
  return { problem, puzzle, positions: drawing.positions, pinned: drawing.pinned?.map(shift) };
}
