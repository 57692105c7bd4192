// What the players paint over a maze.
import { type Drawing, roomPosition } from "../document/drawing";
import type { GridPuzzle } from "../engine/puzzle";
import { toScreen } from "../render/camera";
import { mix, toHex, toPixel } from "../render/colour";
import { ROOM_RADIUS } from "../render/graph-geometry";
import { markScale, SMALLEST_LABELLED_SCALE } from "../render/graph-roads";
import { cellCentre, cellOnScreen, isNearFrame } from "../render/grid-geometry";
import { circle, type Point, placeOutline, polyline, roundedBox, squareAt } from "../render/painter";
import type { Frame } from "../render/scene";
import { LIGHT, PAPER, type Theme } from "../render/theme";

/** What waits in the queue is yellow and dashed, in the picture and in the panels alike. */
export const QUEUED = "#f2c200";
export const QUEUED_EDGE = "#a37c00";
export const queuedFill = (theme: Theme): string => toHex(mix(toPixel(theme.surface), toPixel(QUEUED), 0.26));

export type Tone = "good" | "bad" | "muted" | "route";

/** Open cells stay light in the dark theme. */
const onGrid = (tone: Tone, theme: Theme): string => (tone === "route" ? theme.gridRoute : LIGHT[tone]);

/** In the world. */
export const placePoint = (drawing: Drawing, place: number): Point =>
  drawing.puzzle.kind === "grid" ? cellCentre(drawing.puzzle, place) : roomPosition(drawing, place);

/** A ring that stands clear of a room, trap or not. `at` is in the world. */
export function paintHalo({ painter, camera, theme }: Frame, at: Point, tone: Tone, dashed = false): void {
  const radius = Math.max(8, (ROOM_RADIUS + 10) * camera.scale);
  const centre = toScreen(camera, at);
  const width = Math.max(2, (dashed ? 1.6 : 2.6) * camera.scale);
  const dash = dashed ? [width * 2, width * 2.4] : undefined;
  painter.shape({ fill: theme[tone], opacity: dashed ? 0.07 : 0.16 }, (pen) => circle(pen, centre, radius));
  painter.shape({ stroke: theme[tone], width, dash }, (pen) => circle(pen, centre, radius));
}

/** An outline on a cell, never too small to find. */
function paintCellOutline(frame: Frame, grid: GridPuzzle, cell: number, tone: Tone, dashed = false): void {
  const side = Math.max(11, frame.camera.scale * 0.92);
  const width = Math.max(2, side * (dashed ? 0.04 : 0.07));
  const box = squareAt(cellOnScreen(frame, grid, cell), side);
  const dash = dashed && side > 20 ? [width * 2, width * 2.4] : undefined;
  frame.painter.shape({ stroke: PAPER, width: width + 2.5 }, (pen) => roundedBox(pen, box, side * 0.16));
  frame.painter.shape({ stroke: onGrid(tone, frame.theme), width, dash }, (pen) => roundedBox(pen, box, side * 0.16));
}

const CHEVRON = [-0.18, -0.42, 0.26, 0, -0.18, 0.42];
const CROSS = [-0.35, -0.35, 0.35, 0.35, 0, 0, 0.35, -0.35, -0.35, 0.35];

/** A badge on the edge between two cells: an arrow, or a cross for a move that is blocked. */
export function paintCellMove(frame: Frame, grid: GridPuzzle, from: number, to: number, tone: Tone): void {
  const { painter, camera, theme } = frame;
  if (camera.scale < 16) return;
  const [a, b] = [cellOnScreen(frame, grid, from), cellOnScreen(frame, grid, to)];
  const at = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  const radius = Math.max(6, camera.scale * 0.17);
  painter.shape({ fill: onGrid(tone, theme), stroke: PAPER, width: 1.5 }, (pen) => circle(pen, at, radius));
  const glyph = placeOutline(tone === "bad" ? CROSS : CHEVRON, at, radius, Math.atan2(b.y - a.y, b.x - a.x));
  painter.shape({ stroke: PAPER, width: radius * 0.24 }, (pen) => polyline(pen, glyph));
}

export interface TagLook {
  fill: string;
  text: string;
  /** Dashed, if given. */
  edge?: string;
}

/** A number under a room. `at` is in the world. */
export function paintRoomTag(frame: Frame, at: Point, text: string, look: TagLook): void {
  const { painter, camera } = frame;
  const { x, y } = toScreen(camera, { x: at.x, y: at.y + ROOM_RADIUS + 7 });
  if (camera.scale < SMALLEST_LABELLED_SCALE || !isNearFrame(frame, { x, y }, 40)) return;
  const size = markScale(frame);
  const [width, height] = [(16 + 7.5 * text.length) * size, 19 * size];
  const style = { fill: look.fill, stroke: look.edge, width: 1.3 * size, dash: [3 * size, 3 * size] };
  painter.shape(style, (pen) => roundedBox(pen, { x: x - width / 2, y: y - height / 2, width, height }, 6 * size));
  painter.text(text, { x, y }, { fill: look.text, size: 12.5 * size, weight: 700 });
}

/** Marks a place of either kind. */
export function paintPlace(frame: Frame, drawing: Drawing, place: number, tone: Tone, dashed = false): void {
  if (drawing.puzzle.kind === "grid") paintCellOutline(frame, drawing.puzzle, place, tone, dashed);
  else paintHalo(frame, roomPosition(drawing, place), tone, dashed);
}

/** The walker on a grid. */
export function paintPawn({ painter, camera, theme }: Frame, at: Point): void {
  const [centre, radius] = [toScreen(camera, at), Math.max(6, camera.scale * 0.3)];
  painter.shape({ fill: theme.gridTrap, stroke: PAPER, width: Math.max(2, radius / 5) }, (pen) =>
    circle(pen, centre, radius),
  );
  painter.shape({ fill: PAPER }, (pen) => circle(pen, centre, radius * 0.32));
}

/** A ripple that spreads from a trap as it springs. `share` runs from 0 to 1. */
export function paintBurst({ painter, camera, theme }: Frame, at: Point, share: number): void {
  if (share >= 1) return;
  const radius = ROOM_RADIUS * (1.4 + 1.6 * share) * camera.scale;
  painter.shape({ fill: theme.trap, opacity: 0.35 * (1 - share) }, (pen) => circle(pen, toScreen(camera, at), radius));
}
