import type { FormatId } from "../engine/format-ids";
import type { GraphPuzzle, Puzzle } from "../engine/puzzle";

/** What a person has drawn. Immutable: an edit makes a new one, which shares the arrays that did not change. */
export interface Drawing<P extends Puzzle = Puzzle> {
  problem: FormatId;
  puzzle: P;
  /** x and y of each room in turn; NaN for one not yet placed. `placed` in layout.ts completes it. */
  positions?: Float32Array;
  /** The rooms that were put in place by hand, which tidying leaves alone. */
  pinned?: number[];
  /** Shared by all revisions of one drawing while the page is open. Never stored. */
  id?: symbol;
  /** New whenever rooms move by other means than the hand, so that the editor fits them again. Never stored. */
  framing?: symbol;
}

export const roadCount = (graph: GraphPuzzle): number => graph.roads.length / 3;

export function roadAt({ roads }: GraphPuzzle, road: number): { from: number; to: number; time: number } {
  return { from: roads[3 * road], to: roads[3 * road + 1], time: roads[3 * road + 2] };
}

/** For a placed graph. */
export function roomPosition({ puzzle, positions }: Drawing, room: number): { x: number; y: number } {
  const index = 2 * (room - (puzzle as GraphPuzzle).firstRoom);
  return { x: positions?.[index] ?? 0, y: positions?.[index + 1] ?? 0 };
}

export const MOST_DRAWN_ROOMS = 3_000;
export const MOST_DRAWN_ROADS = 10_000;

/** Larger graphs are solved but not drawn: the picture would be a solid blot. */
export const isDrawable = (puzzle: Puzzle): boolean =>
  puzzle.kind === "grid" || (puzzle.rooms <= MOST_DRAWN_ROOMS && roadCount(puzzle) <= MOST_DRAWN_ROADS);

/** Cells, or rooms and roads. */
export const sizeOf = (puzzle: Puzzle): number =>
  puzzle.kind === "grid" ? puzzle.cells.length : puzzle.rooms + roadCount(puzzle);

export function needsPlacing(drawing: Drawing): drawing is Drawing<GraphPuzzle> {
  const { puzzle, positions } = drawing;
  return puzzle.kind === "graph" && isDrawable(puzzle) && (!positions || positions.some(Number.isNaN));
}
