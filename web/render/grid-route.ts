import type { GridPuzzle } from "../engine/puzzle";
import { isBroken } from "./grid-cells";
import { cellOnScreen, isNearFrame } from "./grid-geometry";
import { type Pen, type Point, placeOutline, polyline, roundedBox, squareAt } from "./painter";
import type { Frame } from "./scene";
import { PAPER } from "./theme";

const CHEVRON = [-0.5, -1, 0.5, 0, -0.5, 1];

/** A route that comes back over its own cells, as one for a key does, changes lane so that each pass shows. */
function laneOffsets(route: ArrayLike<number>): number[] {
  const seen = new Set<number>();
  let lane = 0;
  const lanes = Array.from(route, (cell) => {
    if (seen.has(cell)) {
      lane++;
      seen.clear();
    }
    seen.add(cell);
    return lane;
  });
  return lanes.map((own) => (own - lane / 2) * Math.min(0.24, 0.6 / Math.max(1, lane)));
}

/** The stretches of a route that are in view. */
function visibleRuns(frame: Frame, grid: GridPuzzle, route: ArrayLike<number>): Point[][] {
  const { scale } = frame.camera;
  const offsets = grid.rule === "keys" ? laneOffsets(route) : undefined;
  const runs: Point[][] = [[]];
  for (let index = 0; index < route.length; index++) {
    const point = cellOnScreen(frame, grid, route[index]);
    const run = runs[runs.length - 1];
    if (!isNearFrame(frame, point, 2 * scale)) {
      if (run.length > 0) runs.push([]);
      continue;
    }
    const [lane, next] = [offsets?.[index] ?? 0, offsets?.[index + 1] ?? offsets?.[index] ?? 0];
    for (const offset of lane === next ? [lane] : [lane, next]) {
      run.push({ x: point.x + offset * scale, y: point.y + offset * scale });
    }
  }
  return runs;
}

/** The walls that a route breaks: lightened, inside a dashed outline. */
export function paintBrokenWalls(frame: Frame, grid: GridPuzzle, route: ArrayLike<number>): void {
  const { scale } = frame.camera;
  const dash = scale >= 20 ? [scale * 0.1, scale * 0.11] : undefined;
  const style = { fill: "#ffe3cc", stroke: frame.theme.gridTrap, width: Math.max(1.5, scale * 0.05), dash };
  frame.painter.shape(style, (pen) => {
    for (let index = 1; index < route.length; index++) {
      if (!isBroken(grid, route[index])) continue;
      const centre = cellOnScreen(frame, grid, route[index]);
      if (isNearFrame(frame, centre, scale)) roundedBox(pen, squareAt(centre, scale * 0.72), scale * 0.12);
    }
  });
}

export function paintGridRoute(frame: Frame, grid: GridPuzzle, route: ArrayLike<number>, faint = false): void {
  const { painter, camera, theme } = frame;
  const runs = visibleRuns(frame, grid, route);
  const trace = (pen: Pen): void => {
    for (const run of runs) polyline(pen, run);
  };
  const thin = faint || grid.rule === "keys" || grid.rule === "cheapest";
  const width = Math.max(2, camera.scale * (thin ? 0.1 : 0.16));
  if (camera.scale >= 10) painter.shape({ stroke: PAPER, width: width + 3, opacity: 0.85 }, trace);
  if (faint) {
    painter.shape({ stroke: theme.gridTrap, width, dash: camera.scale >= 10 ? [0, width * 1.7] : undefined }, trace);
    return;
  }
  painter.shape({ stroke: theme.gridRoute, width }, trace);
  if (camera.scale < 28) return;

  painter.shape({ stroke: thin ? theme.gridRoute : PAPER, width: width * (thin ? 0.6 : 0.2) }, (pen) => {
    for (const run of runs) {
      for (let index = 1; index < run.length; index++) {
        const [from, to] = [run[index - 1], run[index]];
        if (Math.hypot(to.x - from.x, to.y - from.y) < camera.scale * 0.9) continue;
        const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
        const size = width * (thin ? 0.85 : 0.27);
        polyline(pen, placeOutline(CHEVRON, middle, size, Math.atan2(to.y - from.y, to.x - from.x)));
      }
    }
  });
}
