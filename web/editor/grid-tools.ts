// A press becomes a gesture, which previews its work until it ends as one history entry or is rolled back.
import { blankValue, painted, withExitMoved, withExitToggled, withStart } from "../document/grid-edits";
import type { Workspace } from "../document/workspace";
import type { GridPuzzle } from "../engine/puzzle";
import { distance } from "../render/graph-geometry";
import { cellAt, cellCentre } from "../render/grid-geometry";
import type { Gesture, Pointer } from "../stage/pointers";
import { drawLine, drawRectangle, flood, type Sheet, type Spot } from "./grid-shapes";

export type GridTool = "brush" | "line" | "rectangle" | "fill" | "hand";

/** A cell value, or exits. */
export type Paint = number | "exit";

const spotOf = ({ x, y }: Pointer): Spot => ({ column: Math.floor(x), row: Math.floor(y) });

/** `advance` gets the grid so far and the pointer's new path, and returns the grid now. */
function gridGesture(
  workspace: Workspace,
  first: Pointer,
  advance: (grid: GridPuzzle, path: Pointer[]) => GridPuzzle,
): Gesture {
  const base = workspace.committed.peek();
  let grid = base.puzzle as GridPuzzle;
  let last: Pointer | undefined;
  // A paste may replace the drawing in mid-gesture; the gesture then lapses.
  const isCurrent = (): boolean => workspace.committed.peek() === base;
  const move = (path: Pointer[]): void => {
    const stays = (at: Pointer): boolean =>
      last !== undefined &&
      at.shift === last.shift &&
      Math.floor(at.x) === Math.floor(last.x) &&
      Math.floor(at.y) === Math.floor(last.y);
    if (path.every(stays) || !isCurrent()) return;
    last = path[path.length - 1];
    const next = advance(grid, path);
    if (next !== grid) workspace.preview(next === base.puzzle ? base : { ...base, puzzle: next });
    grid = next;
  };
  move([first]);
  return {
    move,
    end(at) {
      move([at]);
      workspace.commit();
    },
    cancel: () => workspace.cancel(),
  };
}

/** Ends keep a finger's width to grab even when the cells are specks. */
export function endAt(grid: GridPuzzle, at: Pointer): number | undefined {
  const reach = (at.touch ? 16 : 9) / at.scale;
  const ends = [grid.start, ...grid.exits];
  return (
    ends.find((end) => end === cellAt(grid, at)) ?? ends.find((end) => distance(cellCentre(grid, end), at) < reach)
  );
}

function dragEnd(workspace: Workspace, grid: GridPuzzle, end: number, at: Pointer, onTap?: () => GridPuzzle): Gesture {
  const grabbed = cellCentre(grid, end);
  const slip = cellAt(grid, at) === end ? { x: 0, y: 0 } : { x: grabbed.x - at.x, y: grabbed.y - at.y };
  let moved = false;
  const gesture = gridGesture(workspace, at, (_, path) => {
    const { x, y } = path[path.length - 1];
    const inside = (along: number, length: number): number => Math.min(Math.max(along, 0), length - 1);
    const cell = cellAt(grid, { x: inside(x + slip.x, grid.width), y: inside(y + slip.y, grid.height) }) ?? end;
    moved ||= cell !== end;
    return end === grid.start ? withStart(grid, cell) : withExitMoved(grid, end, cell);
  });
  return {
    ...gesture,
    end(last) {
      gesture.end(last);
      if (!moved && onTap) commitGrid(workspace, onTap());
    },
  };
}

export function commitGrid(workspace: Workspace, puzzle: GridPuzzle, mergeKey?: unknown): void {
  const drawing = workspace.committed.peek();
  if (puzzle !== drawing.puzzle) workspace.commit({ ...drawing, puzzle }, mergeKey);
}

/** The first cell decides: a stroke that starts on its own paint erases. Costs are always painted. */
export const strokeValue = (grid: GridPuzzle, cell: number, paint: number): number =>
  grid.rule !== "cheapest" && grid.cells[cell] === paint ? blankValue(grid) : paint;

/** Draws with the tool, whatever lies under the pointer. */
export function applyTool(workspace: Workspace, tool: GridTool, paint: Paint, at: Pointer): Gesture | undefined {
  const base = workspace.committed.peek().puzzle;
  const cell = base.kind === "grid" ? cellAt(base, at) : undefined;
  if (base.kind !== "grid" || cell === undefined || tool === "hand") return undefined;
  if (paint === "exit") {
    const toggled = withExitToggled(base, cell);
    return gridGesture(workspace, at, () => toggled);
  }

  const value = strokeValue(base, cell, paint);
  const sheet = (cells: Uint8Array): Sheet => ({ width: base.width, height: base.height, cells, value });
  const origin = spotOf(at);
  let previous = origin;
  return gridGesture(workspace, at, (grid, path) => {
    const last = path[path.length - 1];
    if (tool === "fill") return grid === base ? painted(base, (cells) => flood(sheet(cells), cell)) : grid;
    if (tool === "line") return painted(base, (cells) => drawLine(sheet(cells), origin, spotOf(last)));
    if (tool === "rectangle")
      return painted(base, (cells) => drawRectangle(sheet(cells), origin, spotOf(last), last.shift));
    return painted(grid, (cells) => {
      for (const spot of path.map(spotOf)) {
        drawLine(sheet(cells), previous, spot);
        previous = spot;
      }
    });
  });
}

/** A pointer's press: on an end it drags that, and elsewhere it draws. */
export function pressGrid(workspace: Workspace, tool: GridTool, paint: Paint, at: Pointer): Gesture | undefined {
  const grid = workspace.committed.peek().puzzle;
  if (grid.kind !== "grid" || tool === "hand") return undefined;
  const end = endAt(grid, at);
  if (end === undefined) return applyTool(workspace, tool, paint, at);
  if (paint === "exit")
    return dragEnd(workspace, grid, end, at, () => (end === grid.start ? grid : withExitToggled(grid, end)));
  const setCost = (): GridPuzzle => painted(grid, (cells) => cells.fill(paint, end, end + 1));
  return dragEnd(workspace, grid, end, at, grid.rule === "cheapest" ? setCost : undefined);
}
