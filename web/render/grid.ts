import { Cell, type GridPuzzle } from "../engine/puzzle";
import { toScreen } from "./camera";
import { isDark, toHex } from "./colour";
import { paintEnd } from "./ends";
import { cellColours, isBroken, KEY_COLOURS, KEY_LETTERS, paintCells, SMALLEST_LINED_CELL } from "./grid-cells";
import { cellOnScreen, forVisibleCells, isNearFrame, visibleWindow } from "./grid-geometry";
import { paintBrokenWalls, paintGridRoute } from "./grid-route";
import { circle, type Point, placeOutline, polyline, roundedBox, squareAt } from "./painter";
import type { Frame, Scene } from "./scene";
import { INK, PAPER } from "./theme";

const KEY_SHAFT = [-0.1, 0, 0.3, 0, 0.3, 0.11, 0.3, 0, 0.17, 0, 0.17, 0.08];

function paintGridLines(frame: Frame, grid: GridPuzzle): void {
  const { painter, camera, theme } = frame;
  const { left, top, right, bottom } = visibleWindow(frame, grid);
  if (right <= left || bottom <= top) return;
  const [from, to] = [toScreen(camera, { x: left, y: top }), toScreen(camera, { x: right, y: bottom })];
  if (camera.scale >= 8) {
    // Whole-pixel rectangles are sharp, and far cheaper than strokes.
    const snap = (length: number): number => Math.round(length * painter.density) / painter.density;
    const thickness = camera.scale >= 24 ? snap(1) : 1 / painter.density;
    const line = (x: number, y: number, width: number, height: number): void =>
      painter.shape({ fill: "#8a92a5", opacity: 0.3 }, (pen) => pen.rect(snap(x), snap(y), width, height));
    for (let column = left + 1; column < right; column++) {
      line(column * camera.scale + camera.x, from.y, thickness, snap(to.y - from.y));
    }
    for (let row = top + 1; row < bottom; row++)
      line(from.x, row * camera.scale + camera.y, snap(to.x - from.x), thickness);
  }
  painter.shape({ stroke: theme.gridLine, width: 2 }, (pen) =>
    pen.rect(from.x - 1, from.y - 1, to.x - from.x + 2, to.y - from.y + 2),
  );
}

function paintKeyOrDoor({ painter, camera: { scale } }: Frame, value: number, at: Point): void {
  const isDoor = value >= Cell.firstDoor;
  const kind = value - (isDoor ? Cell.firstDoor : Cell.firstKey);
  const letter = KEY_LETTERS[value - Cell.firstKey];
  const colour = KEY_COLOURS[kind];
  const detailed = scale >= 26;
  const below = { x: at.x, y: at.y + scale * 0.18 };
  if (detailed) {
    // A plate, which the route passes under.
    const plate = { fill: isDoor ? colour : PAPER, stroke: isDoor ? PAPER : colour, width: scale * 0.04 };
    painter.shape(plate, (pen) => roundedBox(pen, squareAt(at, scale * 0.72), scale * (isDoor ? 0.06 : 0.22)));
  }
  if (detailed && !isDoor) {
    painter.shape({ stroke: colour, width: scale * 0.04 }, (pen) => {
      circle(pen, { x: below.x - scale * 0.14, y: below.y }, scale * 0.07);
      polyline(pen, placeOutline(KEY_SHAFT, below, scale * 0.7));
    });
  }
  const raised = detailed && !isDoor ? { x: at.x, y: at.y - scale * 0.12 } : at;
  const [fill, halo] = isDoor ? [PAPER, colour] : [colour, PAPER];
  painter.text(letter, raised, {
    fill,
    halo: detailed ? undefined : halo,
    size: scale * (detailed ? 0.38 : 0.8),
    weight: 700,
  });
}

function paintLabels(frame: Frame, scene: Scene, grid: GridPuzzle): void {
  const { painter, theme, camera } = frame;
  const { scale } = camera;
  const colourOf = cellColours(scene, grid, theme);
  const onRoute = new Set<number>();
  for (const cell of scene.route?.route ?? []) {
    if (isNearFrame(frame, cellOnScreen(frame, grid, cell), scale)) onRoute.add(cell);
  }
  const taken = new Set([grid.start, ...grid.exits, ...(scene.sideRoute ?? [])]);

  forVisibleCells(frame, grid, (cell) => {
    const value = grid.cells[cell];
    const centre = cellOnScreen(frame, grid, cell);
    const isThing = grid.rule === "keys" && value >= Cell.firstKey;
    if (isThing) paintKeyOrDoor(frame, value, centre);
    const label = scene.cellLabel ? scene.cellLabel(cell) : grid.rule === "cheapest" ? String(value) : undefined;
    if (label === undefined) return;

    // The middle of the cell may be taken; the label then moves to a corner.
    const cornered = isThing || onRoute.has(cell) || taken.has(cell);
    const size = Math.min(scale * (cornered ? 0.27 : 0.42), (scale * (cornered ? 0.8 : 1.45)) / label.length, 24);
    const backdrop = colourOf(cell);
    const dark = isDark(backdrop) && !(onRoute.has(cell) && isBroken(grid, cell));
    const style = { fill: dark ? PAPER : INK, size, weight: onRoute.has(cell) ? 700 : 500 };
    if (cornered && size >= 8) {
      const corner = { x: centre.x - scale * 0.44, y: centre.y - scale * 0.3 };
      painter.text(label, corner, { ...style, align: "left", halo: dark ? toHex(backdrop) : PAPER });
    } else if (!cornered && size >= 7.5) {
      painter.text(label, centre, style);
    }
  });
}

export function paintGrid(frame: Frame, scene: Scene, grid: GridPuzzle): void {
  const { painter, camera, theme } = frame;
  paintCells(frame, scene, grid);
  paintGridLines(frame, grid);
  for (const layer of scene.under ?? []) layer(frame);
  if (scene.sideRoute) paintGridRoute(frame, grid, scene.sideRoute, true);
  if (scene.route && camera.scale >= SMALLEST_LINED_CELL) {
    paintBrokenWalls(frame, grid, scene.route.route);
    paintGridRoute(frame, grid, scene.route.route);
  }

  const radius = Math.max(8, camera.scale * 0.29);
  const paintEndAt = (end: "start" | "exit", cell: number): void => {
    const centre = cellOnScreen(frame, grid, cell);
    if (isNearFrame(frame, centre, radius)) paintEnd(painter, end, centre, radius, theme.gridRoute);
  };
  for (const exit of grid.exits) paintEndAt("exit", exit);
  paintEndAt("start", grid.start);

  const labelled = scene.cellLabel || grid.rule === "cheapest" || grid.rule === "keys";
  if (labelled && camera.scale >= (grid.rule === "keys" ? 10 : 18)) paintLabels(frame, scene, grid);
}
