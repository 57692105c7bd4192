// Edits of a placed graph. Rooms go by their numbers and roads by their indexes.
import type { GraphPuzzle } from "../engine/puzzle";
import { type Drawing, roadAt, roadCount } from "./drawing";

export type GraphDrawing = Drawing<GraphPuzzle>;

interface Spot {
  x: number;
  y: number;
}

const changed = (drawing: GraphDrawing, change: Partial<GraphPuzzle>): GraphDrawing => ({
  ...drawing,
  puzzle: { ...drawing.puzzle, ...change },
});

export const lastRoom = ({ puzzle }: GraphDrawing): number => puzzle.firstRoom + puzzle.rooms - 1;

/** Moving a room pins it. */
export function withRoomAt(drawing: GraphDrawing, room: number, { x, y }: Spot): GraphDrawing {
  const positions = new Float32Array(2 * drawing.puzzle.rooms);
  positions.set(drawing.positions ?? []);
  positions.set([Math.round(x) + 0, Math.round(y) + 0], 2 * (room - drawing.puzzle.firstRoom));
  return { ...drawing, positions, pinned: [...new Set(drawing.pinned).add(room)] };
}

export function withRoomAdded(drawing: GraphDrawing, at: Spot): GraphDrawing {
  const larger = changed(drawing, { rooms: drawing.puzzle.rooms + 1 });
  return withRoomAt(larger, lastRoom(larger), at);
}

/** The rooms after it move down a number. If it was an end, the first or last room takes over. */
export function withoutRoom(drawing: GraphDrawing, room: number): GraphDrawing {
  const { puzzle, positions, pinned } = drawing;
  if (puzzle.rooms === 1) return drawing;
  const renumber = (other: number): number => (other > room ? other - 1 : other);
  const others = (rooms: number[]): number[] => rooms.filter((other) => other !== room).map(renumber);
  const roads = Array.from({ length: roadCount(puzzle) }, (_, road) => roadAt(puzzle, road))
    .filter(({ from, to }) => from !== room && to !== room)
    .flatMap(({ from, to, time }) => [renumber(from), renumber(to), time]);
  return {
    ...changed(drawing, {
      rooms: puzzle.rooms - 1,
      start: puzzle.start === room ? puzzle.firstRoom : renumber(puzzle.start),
      exit: puzzle.exit === room ? lastRoom(drawing) - 1 : renumber(puzzle.exit),
      roads: Int32Array.from(roads),
      traps: others(puzzle.traps),
    }),
    positions: positions?.filter((_, index) => index >> 1 !== room - puzzle.firstRoom),
    pinned: pinned && others(pinned),
  };
}

export function withTrapToggled(drawing: GraphDrawing, room: number): GraphDrawing {
  const { traps } = drawing.puzzle;
  return changed(drawing, { traps: traps.includes(room) ? traps.filter((trap) => trap !== room) : [...traps, room] });
}

export function withEnd(drawing: GraphDrawing, end: "start" | "exit", room: number): GraphDrawing {
  return drawing.puzzle[end] === room ? drawing : changed(drawing, { [end]: room });
}

export function withRoadAdded(drawing: GraphDrawing, from: number, to: number): GraphDrawing {
  return changed(drawing, { roads: Int32Array.from([...drawing.puzzle.roads, from, to, 1]) });
}

export function withoutRoad(drawing: GraphDrawing, road: number): GraphDrawing {
  return changed(drawing, { roads: drawing.puzzle.roads.filter((_, index) => Math.floor(index / 3) !== road) });
}

function withRoad(drawing: GraphDrawing, road: number, fields: number[]): GraphDrawing {
  const roads = drawing.puzzle.roads.slice();
  roads.set(fields, 3 * road);
  return changed(drawing, { roads });
}

export function withRoadReversed(drawing: GraphDrawing, road: number): GraphDrawing {
  const { from, to } = roadAt(drawing.puzzle, road);
  return withRoad(drawing, road, [to, from]);
}

export function withTime(drawing: GraphDrawing, road: number, time: number): GraphDrawing {
  const old = roadAt(drawing.puzzle, road);
  return old.time === time ? drawing : withRoad(drawing, road, [old.from, old.to, time]);
}

/** Forgets where the rooms are, so that they are laid out again. Pinned ones stay, unless no other is left to move. */
export function untidied(drawing: GraphDrawing): GraphDrawing {
  const pinned = new Set(drawing.pinned);
  if (pinned.size === drawing.puzzle.rooms) return { ...drawing, positions: undefined, pinned: undefined };
  const isPinned = (index: number): boolean => pinned.has((index >> 1) + drawing.puzzle.firstRoom);
  return { ...drawing, positions: drawing.positions?.map((value, index) => (isPinned(index) ? value : Number.NaN)) };
}

/** Two rooms only, where the drawing's ends were. */
export function emptied(drawing: GraphDrawing): GraphDrawing {
  const { firstRoom } = drawing.puzzle;
  const graph = { rooms: 2, start: firstRoom, exit: firstRoom + 1, roads: new Int32Array(), traps: [] };
  return { ...changed(drawing, graph), positions: Float32Array.of(0, 0, 600, 0), pinned: undefined };
}
