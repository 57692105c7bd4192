// One step of the search as a picture, for the screen and for export.
import { type Drawing, isDrawable, roomPosition } from "../document/drawing";
import type { GraphPuzzle, GridPuzzle, Puzzle } from "../engine/puzzle";
import { type Area, type Costs, Mark, type SearchEvent, type StepView } from "../engine/trace-types";
import { isDark, mix, type Pixel, toPixel } from "../render/colour";
import { cellPalette, isBroken } from "../render/grid-cells";
import { cellOnScreen, forVisibleCells } from "../render/grid-geometry";
import { roundedBox, squareAt } from "../render/painter";
import type { Frame, RoomLook, Scene } from "../render/scene";
import { INK, PAPER, type Theme } from "../render/theme";
import {
  paintCellMove,
  paintPlace,
  paintRoomTag,
  QUEUED,
  QUEUED_EDGE,
  queuedFill,
  type TagLook,
  type Tone,
} from "./overlays";

/** How long a step stays up at normal speed. */
export const STEP_MS = 1200;

const SETTLED = "#5f8dff";
const MOST_NUMBERED_SIDE = 128;

export const TONES: Record<SearchEvent["kind"], Tone> = {
  start: "route",
  pop: "route",
  stale: "muted",
  blocked: "bad",
  relaxed: "good",
  "not-better": "muted",
  goal: "good",
  exhausted: "bad",
};

/** The places whose costs could be read in a picture of the whole drawing. */
export function numberedArea(puzzle: Puzzle): Area | undefined {
  if (puzzle.kind === "graph")
    return isDrawable(puzzle) ? { left: 0, top: 0, width: puzzle.rooms, height: 1 } : undefined;
  const { width, height } = puzzle;
  return Math.max(width, height) <= MOST_NUMBERED_SIDE ? { left: 0, top: 0, width, height } : undefined;
}

export function costAt({ window, costs }: Costs, column: number, row: number): number | undefined {
  const [x, y] = [column - window.left, row - window.top];
  const cost = x >= 0 && x < window.width ? costs[y * window.width + x] : undefined;
  return cost === undefined || cost < 0 ? undefined : cost;
}

/** Tints cells by their marks. A wall takes less, so that it stays a wall. */
export function markedCells({ cells }: GridPuzzle, marks: Uint8Array): Scene["cellColour"] {
  const tints: Record<number, [string, number, number]> = {
    [Mark.inOtherLayer]: [SETTLED, 0.1, 0.08],
    [Mark.queued]: [QUEUED, 0.4, 0],
    [Mark.settled]: [SETTLED, 0.34, 0.3],
  };
  const tinted = (mark: number, plain: Pixel): Pixel => {
    const [colour, onLight, onDark] = tints[mark];
    return mix(plain, toPixel(colour), isDark(plain) ? onDark : onLight);
  };
  return () => {
    const known = new Uint32Array(4 * 256);
    return (cell, plain) => {
      const slot = 4 * cells[cell] + marks[cell];
      if (known[slot] === 0) known[slot] = marks[cell] === Mark.unseen ? plain : tinted(marks[cell], plain);
      return known[slot];
    };
  };
}

function paintQueuedCells(frame: Frame, grid: GridPuzzle, marks: Uint8Array): void {
  const { scale } = frame.camera;
  if (scale < 5) return;
  const dash = scale >= 14 ? [scale * 0.08, scale * 0.1] : undefined;
  for (const onWall of [false, true]) {
    frame.painter.shape({ stroke: onWall ? QUEUED : QUEUED_EDGE, width: Math.max(1, scale * 0.03), dash }, (pen) =>
      forVisibleCells(frame, grid, (cell) => {
        if (marks[cell] !== Mark.queued || isBroken(grid, cell) !== onWall) return;
        roundedBox(pen, squareAt(cellOnScreen(frame, grid, cell), scale * 0.8), scale * 0.12);
      }),
    );
  }
}

/** The distances take the middle of each cell, so its price moves to a corner. */
function paintPrices(frame: Frame, grid: GridPuzzle): void {
  const { scale } = frame.camera;
  if (scale < 30) return;
  const palette = cellPalette(grid, frame.theme);
  forVisibleCells(frame, grid, (cell) => {
    const { x, y } = cellOnScreen(frame, grid, cell);
    const fill = isDark(palette[grid.cells[cell]]) ? PAPER : INK;
    const style = { fill, size: Math.min(13, scale * 0.24), align: "right" } as const;
    frame.painter.text(`+${grid.cells[cell]}`, { x: x + scale * 0.35, y: y + scale * 0.27 }, style);
  });
}

function gridLook(drawing: Drawing, grid: GridPuzzle, { picture, event, shown, selected }: StepView): Partial<Scene> {
  const move = selected ? undefined : event.move;
  const paintStep = (frame: Frame): void => {
    if (grid.rule === "cheapest") paintPrices(frame, grid);
    if (move) paintPlace(frame, drawing, move.place, TONES[event.kind], event.kind !== "relaxed");
    paintPlace(frame, drawing, shown.place, "route");
    if (move) paintCellMove(frame, grid, shown.place, move.place, TONES[event.kind]);
  };
  return {
    cellColour: markedCells(grid, picture.marks),
    // A move that breaks a wall or takes a key lands in another layer, whose costs are not otherwise shown.
    cellLabel: (cell) =>
      (cell === move?.place && event.kind === "relaxed"
        ? event.total
        : costAt(picture, cell % grid.width, Math.floor(cell / grid.width))
      )?.toString(),
    under: [(frame) => paintQueuedCells(frame, grid, picture.marks)],
    over: [paintStep],
  };
}

/** A trap keeps its own colours, which say whether it is sprung. */
export function markedRooms(graph: GraphPuzzle, marks: Uint8Array): Scene["roomLook"] {
  const traps = new Set(graph.traps);
  return (room, theme): RoomLook | undefined => {
    const mark = traps.has(room) ? Mark.unseen : marks[room - graph.firstRoom];
    if (mark === Mark.settled) return { fill: theme.routeSoft, stroke: theme.route };
    if (mark === Mark.queued) return { fill: queuedFill(theme), stroke: QUEUED_EDGE };
    return mark === Mark.inOtherLayer ? { fill: theme.border } : undefined;
  };
}

function graphLook(drawing: Drawing, graph: GraphPuzzle, view: StepView): Partial<Scene> {
  const { picture, event, shown } = view;
  const move = view.selected ? undefined : event.move;
  const tagOf = (theme: Theme, mark: number): TagLook =>
    mark === Mark.settled
      ? { fill: theme.route, text: theme.onAccent }
      : { fill: queuedFill(theme), text: theme.text, edge: QUEUED_EDGE };

  const paintCosts = (frame: Frame): void => {
    const { theme } = frame;
    picture.costs.forEach((cost, index) => {
      if (cost < 0) return;
      paintRoomTag(
        frame,
        roomPosition(drawing, index + graph.firstRoom),
        String(cost),
        tagOf(theme, picture.marks[index]),
      );
    });
    // A move into a trap lands in another mask, whose costs this picture does not otherwise show.
    if (move && event.kind === "relaxed") {
      paintRoomTag(frame, roomPosition(drawing, move.place), String(event.total), {
        fill: theme.good,
        text: theme.onAccent,
      });
    }
  };
  return {
    roadTurn: (road) => shown.turned?.[road] ?? 0,
    roadColour: (road, theme) => (road === move?.via ? theme[TONES[event.kind]] : undefined),
    roomLook: markedRooms(graph, picture.marks),
    under: [(frame) => paintPlace(frame, drawing, shown.place, "route")],
    over: [paintCosts],
  };
}

/** `sprung` lists the shown state's sprung traps. */
export function stepScene(drawing: Drawing, view: StepView, sprung: number[]): Scene {
  const { puzzle } = drawing;
  return {
    drawing,
    route: view.selected || view.event.kind === "goal" ? view.shown.path : undefined,
    sprung: (room) => sprung.includes(room),
    ...(puzzle.kind === "grid" ? gridLook(drawing, puzzle, view) : graphLook(drawing, puzzle, view)),
  };
}
