// What a picture is drawn with. Lengths are CSS pixels. The screen and the exports differ only in their Painter.
export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export type Pen = Pick<
  CanvasPath,
  "moveTo" | "lineTo" | "quadraticCurveTo" | "bezierCurveTo" | "arc" | "arcTo" | "rect" | "closePath"
>;

export interface Style {
  fill?: string;
  stroke?: string;
  /** Of the stroke, whose caps and joins are round. */
  width?: number;
  dash?: number[];
  opacity?: number;
}

export interface TextStyle {
  fill: string;
  size: number;
  weight?: number;
  /** The default is "center". Text is always centred vertically. */
  align?: "left" | "center" | "right";
  /** An outline that keeps the text legible over lines. */
  halo?: string;
}

export interface Painter {
  /** Device pixels per CSS pixel. */
  density: number;
  shape(style: Style, draw: (pen: Pen) => void): void;
  text(text: string, at: Point, style: TextStyle): void;
  /** Stretches an image over a box without smoothing. */
  raster(image: ImageData, box: Box): void;
}

export function circle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function roundedPolygon(pen: Pen, corners: Point[], radius: number): void {
  const last = corners[corners.length - 1];
  pen.moveTo((last.x + corners[0].x) / 2, (last.y + corners[0].y) / 2);
  corners.forEach(({ x, y }, index) => {
    const next = corners[(index + 1) % corners.length];
    pen.arcTo(x, y, next.x, next.y, radius);
  });
  pen.closePath();
}

export function roundedBox(pen: Pen, { x, y, width, height }: Box, radius: number): void {
  const [right, bottom] = [x + width, y + height];
  roundedPolygon(
    pen,
    [
      { x, y },
      { x: right, y },
      { x: right, y: bottom },
      { x, y: bottom },
    ],
    radius,
  );
}

export const squareAt = ({ x, y }: Point, side: number): Box => ({
  x: x - side / 2,
  y: y - side / 2,
  width: side,
  height: side,
});

export function polyline(pen: Pen, points: Point[]): void {
  points.forEach(({ x, y }, index) => {
    if (index === 0) pen.moveTo(x, y);
    else pen.lineTo(x, y);
  });
}

/** Places an outline, given as x, y pairs around the origin and facing right. */
export function placeOutline(outline: number[], at: Point, size: number, angle = 0): Point[] {
  const [cos, sin] = [Math.cos(angle) * size, Math.sin(angle) * size];
  return Array.from({ length: outline.length / 2 }, (_, index) => {
    const [x, y] = [outline[2 * index], outline[2 * index + 1]];
    return { x: at.x + x * cos - y * sin, y: at.y + x * sin + y * cos };
  });
}
