import { circle, type Painter, type Point, placeOutline, polyline } from "./painter";
import { INK, PAPER } from "./theme";

const GLYPHS = {
  start: [-0.26, -0.42, 0.48, 0, -0.26, 0.42],
  exit: [-0.3, 0.5, -0.3, -0.45, 0.46, -0.17, -0.3, 0.1],
};

/** The start is a play sign and the exit a flag: they need neither colour nor language. */
export function paintEnd(painter: Painter, end: keyof typeof GLYPHS, at: Point, radius: number, accent: string): void {
  const [fill, glyph] = end === "start" ? [accent, PAPER] : [INK, PAPER];
  painter.shape({ fill, stroke: PAPER, width: Math.max(1.2, radius / 8) }, (pen) => circle(pen, at, radius));
  painter.shape({ fill: glyph, stroke: glyph, width: radius / 8 }, (pen) => {
    polyline(pen, placeOutline(GLYPHS[end], at, radius));
    pen.closePath();
  });
}
