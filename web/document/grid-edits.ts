// Each edit returns a new grid, or the same one if nothing changed.
import { Cell, type GridPuzzle } from "../engine/puzzle";

/** What an erased or new cell holds. */
export const blankValue = ({ rule }: GridPuzzle): number => (rule === "cheapest" ? 1 : Cell.open);

/** Painting never walls in an end: nobody means to, and most judges have no way to write it. */
function withCells(grid: GridPuzzle, cells: Uint8Array): GridPuzzle {
  if (grid.rule !== "cheapest") {
    for (const end of [grid.start, ...grid.exits]) if (cells[end] !== Cell.open) cells[end] = grid.cells[end];
  }
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== grid.cells[cell]) return { ...grid, cells };
  return grid;
}

/** `draw` sets cells in a copy. */
export function painted(grid: GridPuzzle, draw: (cells: Uint8Array) => void): GridPuzzle {
  const cells = grid.cells.slice();
  draw(cells);
  return withCells(grid, cells);
}

export const cleared = (grid: GridPuzzle): GridPuzzle => painted(grid, (cells) => cells.fill(blankValue(grid)));

export function inverted(grid: GridPuzzle): GridPuzzle {
  const largest = grid.rule === "cheapest" ? 9 : Cell.wall;
  return withCells(
    grid,
    grid.cells.map((value) => (value <= largest ? largest - value : value)),
  );
}

/** Keeps the content at the top left. An end in the last row or column stays on that edge. */
export function resized(grid: GridPuzzle, width: number, height: number): GridPuzzle {
  if (width === grid.width && height === grid.height) return grid;
  const cells = new Uint8Array(width * height).fill(blankValue(grid));
  for (let row = 0; row < Math.min(height, grid.height); row++) {
    cells.set(grid.cells.subarray(row * grid.width, row * grid.width + Math.min(width, grid.width)), row * width);
  }
  const carry = (cell: number, isExit: boolean): number => {
    const along = (at: number, before: number, after: number): number =>
      isExit && at === before - 1 ? after - 1 : Math.min(at, after - 1);
    const moved =
      along(Math.floor(cell / grid.width), grid.height, height) * width + along(cell % grid.width, grid.width, width);
    if (grid.rule !== "cheapest") cells[moved] = grid.cells[cell];
    return moved;
  };
  const exits = [...new Set(grid.exits.map((exit) => carry(exit, true)))];
  return { ...grid, width, height, cells, start: carry(grid.start, false), exits };
}

export const withStart = (grid: GridPuzzle, start: number): GridPuzzle =>
  start === grid.start ? grid : { ...grid, start };

export function withExitMoved(grid: GridPuzzle, from: number, to: number): GridPuzzle {
  return from === to ? grid : { ...grid, exits: [...new Set(grid.exits.map((exit) => (exit === from ? to : exit)))] };
}

/** Adds an exit, or removes one that is not the last. */
export function withExitToggled(grid: GridPuzzle, cell: number): GridPuzzle {
  if (!grid.exits.includes(cell)) {
    const opened = painted(grid, (cells) => cells.fill(Cell.open, cell, cell + 1));
    return { ...opened, exits: [...grid.exits, cell].sort((a, b) => a - b) };
  }
  return grid.exits.length > 1 ? { ...grid, exits: grid.exits.filter((exit) => exit !== cell) } : grid;
}
