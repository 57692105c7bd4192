// Where rooms and roads lie in the world.
import { type Drawing, roadAt, roadCount, roomPosition } from "../document/drawing";
import type { GraphPuzzle } from "../engine/puzzle";
import type { Box, Point } from "./painter";

export const ROOM_RADIUS = 22;
const LANE_GAP = 42;

/** A cubic Bézier curve from one room's centre to another's. */
export type Curve = [Point, Point, Point, Point];

const laneCache = new WeakMap<Int32Array, Float32Array>();

/** Roads between the same two rooms fan out to the sides. For a self-loop, the lane is its rank. */
function lanesOf(graph: GraphPuzzle): Float32Array {
  const known = laneCache.get(graph.roads);
  if (known) return known;
  const bundles = new Map<number, number[]>();
  for (let road = 0; road < roadCount(graph); road++) {
    const { from, to } = roadAt(graph, road);
    const pair = Math.min(from, to) * 2 ** 20 + Math.max(from, to);
    const bundle = bundles.get(pair) ?? [];
    bundle.push(road);
    bundles.set(pair, bundle);
  }
  const lanes = new Float32Array(roadCount(graph));
  for (const bundle of bundles.values()) {
    const squeeze = Math.min(1, 6 / bundle.length);
    bundle.forEach((road, rank) => {
      const { from, to } = roadAt(graph, road);
      lanes[road] = squeeze * (from === to ? rank : (rank - (bundle.length - 1) / 2) * Math.sign(to - from));
    });
  }
  laneCache.set(graph.roads, lanes);
  return lanes;
}

export function roadCurve(drawing: Drawing, road: number): Curve {
  const graph = drawing.puzzle as GraphPuzzle;
  const { from, to } = roadAt(graph, road);
  const [a, b] = [roomPosition(drawing, from), roomPosition(drawing, to)];
  const lane = lanesOf(graph)[road];
  if (from === to) {
    const reach = 92 + lane * 46;
    return [a, { x: a.x - reach * 0.65, y: a.y - reach }, { x: a.x + reach * 0.65, y: a.y - reach }, a];
  }
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  // A cubic's middle moves three quarters as far as its control points.
  const bend = (lane * LANE_GAP) / 0.75 / (Math.hypot(dx, dy) || 1);
  const control = (share: number): Point => ({ x: a.x + dx * share + dy * bend, y: a.y + dy * share - dx * bend });
  return [a, control(1 / 3), control(2 / 3), b];
}

export function pointOn([a, b, c, d]: Curve, t: number): Point {
  const u = 1 - t;
  const [p, q, r, s] = [u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t];
  return { x: p * a.x + q * b.x + r * c.x + s * d.x, y: p * a.y + q * b.y + r * c.y + s * d.y };
}

export function angleOn(curve: Curve, t: number): number {
  const [before, after] = [pointOn(curve, t - 0.01), pointOn(curve, t + 0.01)];
  return Math.atan2(after.y - before.y, after.x - before.x);
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Where a road's time is written: beside its middle, on the outside of its bend, or else above it. */
export function labelPoint(curve: Curve, gap: number): Point {
  const middle = pointOn(curve, 0.5);
  const angle = angleOn(curve, 0.5);
  const normal = { x: Math.sin(angle), y: -Math.cos(angle) };
  const bulge = (middle.x - curve[0].x) * normal.x + (middle.y - curve[0].y) * normal.y;
  const side = Math.abs(bulge) > 0.01 ? Math.sign(bulge) : normal.y > 0 ? -1 : 1;
  return { x: middle.x + normal.x * gap * side, y: middle.y + normal.y * gap * side };
}

export function graphBounds(drawing: Drawing): Box {
  const graph = drawing.puzzle as GraphPuzzle;
  if (!drawing.positions) return { x: 0, y: 0, width: 1, height: 1 };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const include = ({ x, y }: Point, reach: number): void => {
    [left, top] = [Math.min(left, x - reach), Math.min(top, y - reach)];
    [right, bottom] = [Math.max(right, x + reach), Math.max(bottom, y + reach)];
  };
  for (let room = 0; room < graph.rooms; room++)
    include(roomPosition(drawing, room + graph.firstRoom), ROOM_RADIUS + 14);
  const lanes = lanesOf(graph);
  for (let road = 0; road < lanes.length; road++) {
    const { from, to } = roadAt(graph, road);
    if (lanes[road] !== 0 || from === to) include(pointOn(roadCurve(drawing, road), 0.5), 28);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
