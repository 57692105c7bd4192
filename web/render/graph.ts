import { roomPosition } from "../document/drawing";
import type { GraphPuzzle } from "../engine/puzzle";
import { toScreen } from "./camera";
import { paintEnd } from "./ends";
import { ROOM_RADIUS } from "./graph-geometry";
import { markScale, paintMoveNumbers, paintRoads, SMALLEST_LABELLED_SCALE } from "./graph-roads";
import { isNearFrame } from "./grid-geometry";
import { circle, type Pen, type Point, placeOutline, roundedPolygon } from "./painter";
import type { Frame, RoomLook, Scene } from "./scene";
import type { Theme } from "./theme";

const DIAMOND = [0, -1.3, 1.3, 0, 0, 1.3, -1.3, 0];

/** A room is a circle and a trap a diamond. */
export function traceRoom(pen: Pen, at: Point, radius: number, isTrap: boolean): void {
  if (isTrap) roundedPolygon(pen, placeOutline(DIAMOND, at, radius), radius * 0.3);
  else circle(pen, at, radius);
}

function plainLook(theme: Theme, isTrap: boolean, sprung: boolean, onRoute: boolean): Required<RoomLook> {
  if (sprung) return { fill: theme.trap, stroke: theme.trap, text: theme.onAccent };
  if (isTrap) return { fill: theme.trapSoft, stroke: theme.trap, text: theme.text };
  if (onRoute) return { fill: theme.routeSoft, stroke: theme.route, text: theme.text };
  return { fill: theme.surface, stroke: theme.road, text: theme.text };
}

function paintRooms(frame: Frame, scene: Scene, graph: GraphPuzzle): void {
  const { painter, camera, theme } = frame;
  const traps = new Set(graph.traps);
  const onRoute = new Set(scene.route?.route);
  const radius = Math.max(2, ROOM_RADIUS * camera.scale);
  const centreOf = (room: number): Point => toScreen(camera, roomPosition(scene.drawing, room));

  for (let room = graph.firstRoom; room < graph.firstRoom + graph.rooms; room++) {
    const at = centreOf(room);
    if (!isNearFrame(frame, at, 1.4 * radius)) continue;
    const isTrap = traps.has(room);
    const plain = plainLook(theme, isTrap, scene.sprung?.(room) ?? false, onRoute.has(room));
    const { fill = plain.fill, stroke = plain.stroke, text = plain.text } = scene.roomLook?.(room, theme) ?? {};
    if (radius < 5) {
      painter.shape({ fill: stroke }, (pen) => traceRoom(pen, at, isTrap ? 4 : radius, isTrap));
      continue;
    }
    painter.shape({ fill, stroke, width: Math.max(1, 2 * camera.scale) }, (pen) => traceRoom(pen, at, radius, isTrap));
    if (camera.scale < SMALLEST_LABELLED_SCALE) continue;
    const size = Math.min(16 * markScale(frame), (2.7 * radius) / String(room).length);
    painter.text(String(room), at, { fill: text, size, weight: 650 });
  }

  const badge = Math.max(7, 10 * camera.scale);
  for (const [end, side] of [
    ["start", -1],
    ["exit", 1],
  ] as const) {
    const { x, y } = centreOf(graph[end]);
    paintEnd(painter, end, { x: x + side * radius * 0.85, y: y - radius * 0.85 }, badge, theme.gridRoute);
  }
}

export function paintGraph(frame: Frame, scene: Scene, graph: GraphPuzzle): void {
  paintRoads(frame, scene, graph);
  for (const layer of scene.under ?? []) layer(frame);
  paintRooms(frame, scene, graph);
  paintMoveNumbers(frame, scene, graph);
}
