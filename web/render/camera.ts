import type { Drawing } from "../document/drawing";
import { graphBounds } from "./graph-geometry";
import type { Box, Point } from "./painter";

export interface Size {
  width: number;
  height: number;
}

/** screen = world x scale + (x, y). A grid's world unit is one cell; a graph's is one pixel at natural size. */
export interface Camera extends Point {
  scale: number;
}

export const toScreen = ({ scale, x, y }: Camera, point: Point): Point => ({
  x: point.x * scale + x,
  y: point.y * scale + y,
});

export const toWorld = ({ scale, x, y }: Camera, point: Point): Point => ({
  x: (point.x - x) / scale,
  y: (point.y - y) / scale,
});

export function boundsOf(drawing: Drawing): Box {
  const { puzzle } = drawing;
  return puzzle.kind === "grid" ? { x: 0, y: 0, width: puzzle.width, height: puzzle.height } : graphBounds(drawing);
}

/** The scale past which a tiny maze would only look swollen. */
const largestFit = ({ puzzle }: Drawing): number => (puzzle.kind === "grid" ? 88 : 1.45);

export function fitCamera(drawing: Drawing, size: Size): Camera {
  const bounds = boundsOf(drawing);
  const margin = Math.min(28, 0.04 * Math.min(size.width, size.height) + 2);
  const room = (length: number): number => Math.max(1, length - 2 * margin);
  const exact = Math.min(room(size.width) / bounds.width, room(size.height) / bounds.height, largestFit(drawing));
  // Cells of a whole number of pixels are all the same size.
  const scale = exact >= 12 ? Math.floor(exact) : exact;
  return {
    scale,
    x: Math.round(size.width / 2 - (bounds.x + bounds.width / 2) * scale),
    y: Math.round(size.height / 2 - (bounds.y + bounds.height / 2) * scale),
  };
}

/** Zooms about a point of the screen, within sensible bounds for the drawing. */
export function zoomCamera(camera: Camera, factor: number, at: Point, drawing: Drawing, size: Size): Camera {
  const least = Math.min(camera.scale, fitCamera(drawing, size).scale / 3);
  const scale = Math.min(Math.max(camera.scale * factor, least), 2.5 * largestFit(drawing));
  const applied = scale / camera.scale;
  return { scale, x: at.x - (at.x - camera.x) * applied, y: at.y - (at.y - camera.y) * applied };
}

/** Pans just enough to bring a point of the world into view. */
export function revealPoint(camera: Camera, point: Point, size: Size): Camera {
  const { x, y } = toScreen(camera, point);
  const shift = (at: number, length: number): number =>
    at >= 0 && at <= length ? 0 : Math.min(Math.max(at, length / 4), (3 * length) / 4) - at;
  const [right, down] = [shift(x, size.width), shift(y, size.height)];
  return right || down ? { ...camera, x: camera.x + right, y: camera.y + down } : camera;
}
