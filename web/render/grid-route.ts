import { Cell, type GridPuzzle } from "../engine/puzzle";
import { isBroken, KEY_COLOURS } from "./grid-cells";
import { cellOnScreen, isNearFrame } from "./grid-geometry";
import { type Pen, type Point, placeOutline, polyline, roundedBox, squareAt } from "./painter";
import type { Frame } from "./scene";
import { PAPER } from "./theme";

const CHEVRON = [-0.5, -1, 0.5, 0, -0.5, 1];

/** A stretch of a route, from its index `first` to `last`. */
interface Leg {
  first: number;
  last: number;
  colour: string;
}

/** A route for keys comes back over its own cells, so the way to each key is a leg of that key's colour. */
function legsOf(grid: GridPuzzle, route: ArrayLike<number>, colour: string): Leg[] {
  const legs: Leg[] = [];
  const first = (): number => legs.at(-1)?.last ?? 0;
  for (let index = 1; grid.rule === "keys" && index < route.length - 1; index++) {
    const key = KEY_COLOURS[grid.cells[route[index]] - Cell.firstKey];
    if (key && !legs.some((leg) => leg.colour === key)) legs.push({ first: first(), last: index, colour: key });
  }
  return [...legs, { first: first(), last: route.length - 1, colour }];
}

/** The parts of a leg that are in view, moved aside by `lane` pixels. */
function visibleRuns(frame: Frame, grid: GridPuzzle, route: ArrayLike<number>, leg: Leg, lane: number): Point[][] {
  const runs: Point[][] = [[]];
  for (let index = leg.first; index <= leg.last; index++) {
    const { x, y } = cellOnScreen(frame, grid, route[index]);
    const run = runs[runs.length - 1];
    // A leg's ends move only sideways, or they would stick out past the middle of their cells.
    const beside = index === leg.first ? index + 1 : index === leg.last ? index - 1 : index;
    const step = Math.abs(route[beside] - route[index]);
    const point = { x: step === 1 ? x : x + lane, y: step === grid.width ? y : y + lane };
    if (isNearFrame(frame, point, 2 * frame.camera.scale)) run.push(point);
    else if (run.length > 0) runs.push([]);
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

function traceChevrons(pen: Pen, run: Point[], size: number): void {
  for (let index = 1; index < run.length; index++) {
    const [from, to] = [run[index - 1], run[index]];
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    polyline(pen, placeOutline(CHEVRON, middle, size, Math.atan2(to.y - from.y, to.x - from.x)));
  }
}

/** A `faint` route is dotted, to stand beside the main one. */
export function paintGridRoute(frame: Frame, grid: GridPuzzle, route: ArrayLike<number>, faint = false): void {
  const { painter, theme } = frame;
  const { scale } = frame.camera;
  const legs = legsOf(grid, route, theme.gridRoute);
  const spacing = scale * Math.min(0.2, 0.62 / legs.length);
  const width = Math.max(
    2,
    faint ? scale * 0.08 : spacing * (legs.length > 1 || grid.rule === "cheapest" ? 0.62 : 0.8),
  );

  legs.forEach((leg, rank) => {
    const runs = visibleRuns(frame, grid, route, leg, (rank - (legs.length - 1) / 2) * spacing);
    const trace = (pen: Pen): void => {
      for (const run of runs) polyline(pen, run);
    };
    if (faint) {
      painter.shape({ stroke: theme.gridTrap, width, dash: scale >= 10 ? [0, width * 1.8] : undefined }, trace);
      return;
    }
    if (scale >= 10) painter.shape({ stroke: PAPER, width: width + 2.5, opacity: 0.85 }, trace);
    painter.shape({ stroke: leg.colour, width }, trace);
    if (width < 5) return;
    painter.shape({ stroke: PAPER, width: width * 0.2 }, (pen) => {
      for (const run of runs) traceChevrons(pen, run, width * 0.27);
    });
  });
}
