import type { GridPuzzle } from "../engine/puzzle";
import { toScreen } from "./camera";
import type { Point } from "./painter";
import type { Frame } from "./scene";

/** In the world. */
export const cellCentre = ({ width }: GridPuzzle, cell: number): Point => ({
  x: (cell % width) + 0.5,
  y: Math.floor(cell / width) + 0.5,
});

/** "(row, column)", from 0 as a learner's code counts them. */
export const cellName = ({ width }: GridPuzzle, cell: number): string =>
  `(${Math.floor(cell / width)},\u00a0${cell % width})`;

export const cellOnScreen = (frame: Frame, grid: GridPuzzle, cell: number): Point =>
  toScreen(frame.camera, cellCentre(grid, cell));

export function cellAt({ width, height }: GridPuzzle, { x, y }: Point): number | undefined {
  return x >= 0 && y >= 0 && x < width && y < height ? Math.floor(y) * width + Math.floor(x) : undefined;
}

/** Half-open ranges of columns and rows. */
export interface Window {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function visibleWindow({ camera, width, height }: Frame, grid: GridPuzzle): Window {
  return {
    left: Math.max(0, Math.floor(-camera.x / camera.scale)),
    top: Math.max(0, Math.floor(-camera.y / camera.scale)),
    right: Math.min(grid.width, Math.ceil((width - camera.x) / camera.scale)),
    bottom: Math.min(grid.height, Math.ceil((height - camera.y) / camera.scale)),
  };
}

export function forVisibleCells(frame: Frame, grid: GridPuzzle, visit: (cell: number) => void): void {
  const { left, top, right, bottom } = visibleWindow(frame, grid);
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) visit(row * grid.width + column);
  }
}

export const isNearFrame = ({ width, height }: Frame, { x, y }: Point, reach: number): boolean =>
  x > -reach && y > -reach && x < width + reach && y < height + reach;
