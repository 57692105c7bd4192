import { roadAt, roadCount } from "../document/drawing";
import type { GraphPuzzle } from "../engine/puzzle";
import { toScreen } from "./camera";
import { angleOn, type Curve, distance, labelPoint, pointOn, ROOM_RADIUS, roadCurve } from "./graph-geometry";
import { isNearFrame } from "./grid-geometry";
import { type Pen, type Point, placeOutline, polyline, roundedPolygon } from "./painter";
import type { Frame, Scene } from "./scene";

const ARROWHEAD = [1, 0, -0.8, 0.8, -0.4, 0, -0.8, -0.8];

/** Past this many roads in view, the plain ones become hairlines: wide strokes would cost the frame rate. */
const MOST_DETAILED_ROADS = 250;
/** Below this scale there is no room for words. */
export const SMALLEST_LABELLED_SCALE = 0.29;
/** Below this one, the move numbers would cover the roads. */
const SMALLEST_TAGGED_SCALE = 0.42;

export const curveOnScreen = (frame: Frame, scene: Scene, road: number): Curve =>
  roadCurve(scene.drawing, road).map((point) => toScreen(frame.camera, point)) as Curve;

export function traceCurve(pen: Pen, [a, b, c, d]: Curve): void {
  pen.moveTo(a.x, a.y);
  const straight = Math.abs((b.x - a.x) * (d.y - a.y) - (b.y - a.y) * (d.x - a.x)) < 1e-3 && distance(a, d) > 0;
  if (straight) pen.lineTo(d.x, d.y);
  else pen.bezierCurveTo(b.x, b.y, c.x, c.y, d.x, d.y);
}

const mayShow = ({ width, height }: Frame, curve: Curve): boolean =>
  curve.some(({ x }) => x > -30) &&
  curve.some(({ y }) => y > -30) &&
  curve.some(({ x }) => x < width + 30) &&
  curve.some(({ y }) => y < height + 30);

/** Marks shrink more slowly than the picture, so that they stay legible. */
export const markScale = ({ camera }: Frame): number => (camera.scale < 1 ? Math.sqrt(camera.scale) : camera.scale);

export function paintRoads(frame: Frame, scene: Scene, graph: GraphPuzzle): void {
  const { painter, theme, camera } = frame;
  const taken = new Set(scene.route?.roads);
  const shown: { road: number; curve: Curve; turn: number; accent?: string }[] = [];
  for (let road = 0; road < roadCount(graph); road++) {
    const curve = curveOnScreen(frame, scene, road);
    if (!mayShow(frame, curve)) continue;
    const accent = scene.roadColour?.(road, theme) ?? (taken.has(road) ? theme.route : undefined);
    shown.push({ road, curve, accent, turn: scene.roadTurn?.(road) ?? 0 });
  }

  const size = markScale(frame);
  const crowded = shown.length > MOST_DETAILED_ROADS;
  const isTurned = (turn: number): boolean => Math.round(turn) % 2 === 1;
  const plain = crowded ? { width: 1 / painter.density, opacity: 0.45 } : { width: 1.7 * size };
  for (const turned of [false, true]) {
    const dash = turned && !crowded ? [6 * size, 5 * size] : undefined;
    painter.shape({ ...plain, stroke: turned ? theme.trap : theme.road, dash }, (pen) => {
      for (const { curve, turn, accent } of shown) if (!accent && isTurned(turn) === turned) traceCurve(pen, curve);
    });
  }
  for (const { curve, accent } of shown) {
    if (accent) painter.shape({ stroke: accent, width: Math.max(2, 4 * size) }, (pen) => traceCurve(pen, curve));
  }

  const marked = shown.filter(({ curve }) => isNearFrame(frame, pointOn(curve, 0.5), 30));
  const all = marked.length <= MOST_DETAILED_ROADS && camera.scale >= 0.15;
  const written: Point[] = [];
  for (const { road, curve, turn, accent } of marked) {
    if (!all && !(accent && camera.scale >= 0.15)) continue;
    const colour = isTurned(turn) ? theme.trap : accent;
    // The arrowhead swells while it swings, which draws the eye to it.
    const swell = 1 + 0.6 * Math.abs(Math.sin(turn * Math.PI));
    const reach = (colour ? 10 : 8) * size * swell;
    const outline = placeOutline(ARROWHEAD, pointOn(curve, 0.5), reach, angleOn(curve, 0.5) + turn * Math.PI);
    painter.shape({ fill: colour ?? theme.muted }, (pen) => polyline(pen, outline));
    if (camera.scale < SMALLEST_LABELLED_SCALE) continue;
    const time = String(roadAt(graph, road).time);
    const sideways = Math.abs(Math.sin(angleOn(curve, 0.5))) * (time.length - 1) * 4;
    const style = { fill: accent ? theme.text : theme.muted, size: 14 * size, weight: accent ? 700 : 500 };
    const gap = (17 + sideways) * size;
    // A time crosses to the other side of its road rather than sit on one already written.
    const isTaken = (spot: Point): boolean => written.some((other) => distance(spot, other) < 30 * size);
    const spot =
      [labelPoint(curve, gap), labelPoint(curve, -gap)].find((side) => !isTaken(side)) ?? labelPoint(curve, gap);
    if (!crowded) written.push(spot);
    painter.text(time, spot, { ...style, halo: crowded ? undefined : theme.canvas });
  }
}

/** Numbers the moves, each at the end of the road that it sets out from, so that a road taken twice reads in order. */
export function paintMoveNumbers(frame: Frame, scene: Scene, graph: GraphPuzzle): void {
  const { route, roads } = scene.route ?? {};
  if (!route || !roads || frame.camera.scale < SMALLEST_TAGGED_SCALE) return;
  const passes = new Map<number, number[]>();
  roads.forEach((road, move) => {
    const key = 2 * road + (route[move] === roadAt(graph, road).from ? 0 : 1);
    passes.set(key, [...(passes.get(key) ?? []), move + 1]);
  });

  const size = markScale(frame);
  for (const [key, moves] of passes) {
    const backwards = key % 2 === 1;
    const curve = curveOnScreen(frame, scene, key >> 1);
    if (backwards) curve.reverse();
    const text = moves.length > 3 ? `${moves[0]},${moves[1]}…` : moves.join();
    const half = 5 + 2.9 * text.length;
    const clearance = ROOM_RADIUS * frame.camera.scale + (half + 7) * size;
    let along = 0.02;
    while (along < 0.36 && distance(pointOn(curve, along), curve[0]) < clearance) along += 0.01;
    const at = pointOn(curve, along);
    if (!isNearFrame(frame, at, 30)) continue;

    const angle = angleOn(curve, along);
    // The text stays upright, so a tag on a steep road must be wide instead of long.
    const steep = Math.abs(Math.sin(angle));
    const [long, wide] = [half + (8 - half) * steep ** 2, 8 + (half - 8) * steep];
    const tag = placeOutline(
      [-long, -wide, long - 2, -wide, long + 6, 0, long - 2, wide, -long, wide],
      at,
      size,
      angle,
    );
    const { theme } = frame;
    frame.painter.shape({ fill: backwards ? theme.trap : theme.route, stroke: theme.canvas, width: size }, (pen) =>
      roundedPolygon(pen, tag, 3 * size),
    );
    frame.painter.text(text, at, { fill: theme.onAccent, size: 10.5 * size, weight: 700 });
  }
}
