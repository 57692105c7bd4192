// What lies under a pointer, or next in a direction.
import { roadCount, roomPosition } from "../document/drawing";
import type { GraphDrawing } from "../document/graph-edits";
import { distance, labelPoint, pointOn, ROOM_RADIUS, roadCurve } from "../render/graph-geometry";
import type { Point } from "../render/painter";
import type { Pointer } from "../stage/pointers";

export type Target = { room: number; road?: undefined } | { road: number; room?: undefined };

export const exists = ({ puzzle }: GraphDrawing, { room, road }: Target): boolean =>
  room === undefined ? road < roadCount(puzzle) : room >= puzzle.firstRoom && room < puzzle.firstRoom + puzzle.rooms;

/** The index with the least score below `limit`. */
function least(count: number, limit: number, score: (index: number) => number): number | undefined {
  let best: number | undefined;
  for (let index = 0, bound = limit; index < count; index++) {
    const own = score(index);
    if (own < bound) [best, bound] = [index, own];
  }
  return best;
}

function bestRoom(drawing: GraphDrawing, limit: number, score: (at: Point) => number): number | undefined {
  const { rooms, firstRoom } = drawing.puzzle;
  const index = least(rooms, limit, (room) => score(roomPosition(drawing, room + firstRoom)));
  return index === undefined ? undefined : index + firstRoom;
}

export const roomNear = (drawing: GraphDrawing, at: Point, reach: number): number | undefined =>
  bestRoom(drawing, reach, (room) => distance(room, at));

export const roomAt = (drawing: GraphDrawing, at: Pointer): number | undefined =>
  roomNear(drawing, at, Math.max(ROOM_RADIUS + 4, (at.touch ? 20 : 7) / at.scale));

function distanceToSegment(at: Point, a: Point, b: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = Math.min(1, Math.max(0, ((at.x - a.x) * dx + (at.y - a.y) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(at.x - a.x - dx * along, at.y - a.y - dy * along);
}

function roadNear(drawing: GraphDrawing, at: Pointer): number | undefined {
  const reach = (at.touch ? 18 : 10) / at.scale;
  return least(roadCount(drawing.puzzle), reach, (road) => {
    const curve = roadCurve(drawing, road);
    const chord = distanceToSegment(at, curve[0], curve[3]);
    if (chord > 30 + reach + distanceToSegment(curve[1], curve[0], curve[3])) return Infinity;
    const pieces = Array.from({ length: 10 }, (_, piece) =>
      distanceToSegment(at, pointOn(curve, piece / 10), pointOn(curve, (piece + 1) / 10)),
    );
    return Math.min(distance(at, labelPoint(curve, 17)), ...pieces);
  });
}

export function targetAt(drawing: GraphDrawing, at: Pointer): Target | undefined {
  const room = roomAt(drawing, at);
  if (room !== undefined) return { room };
  const road = roadNear(drawing, at);
  return road === undefined ? undefined : { road };
}

/** The nearest room in a direction, preferring those straight ahead. */
export function roomTowards(drawing: GraphDrawing, from: Point, direction: Point): number | undefined {
  return bestRoom(drawing, Infinity, ({ x, y }) => {
    const ahead = (x - from.x) * direction.x + (y - from.y) * direction.y;
    return ahead > 0 ? ahead + 2 * Math.abs((x - from.x) * direction.y - (y - from.y) * direction.x) : Infinity;
  });
}

export const anchorOf = (drawing: GraphDrawing, { room, road }: Target): Point =>
  room === undefined ? pointOn(roadCurve(drawing, road), 0.5) : roomPosition(drawing, room);
