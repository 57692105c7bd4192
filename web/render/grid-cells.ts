// The cells' colours. The work follows the pixels on screen, never the size of the grid.
import { Cell, type GridPuzzle } from "../engine/puzzle";
import { toScreen } from "./camera";
import { mix, type Pixel, toPixel } from "./colour";
import { visibleWindow } from "./grid-geometry";
import type { Frame, Scene } from "./scene";
import type { Theme } from "./theme";

/** One for each key and its door. Their letters say the same without colour. */
export const KEY_COLOURS = ["#b45309", "#0f766e", "#9333ea", "#be123c", "#4d7c0f", "#0369a1"];

/** Of the cell values from the first key on. */
export const KEY_LETTERS = "abcdefABCDEF";

/** Below this many pixels a cell, the route is part of the raster: stroking a long one would take many frames. */
export const SMALLEST_LINED_CELL = 4;

export function cellPalette({ rule }: Pick<GridPuzzle, "rule">, theme: Theme): Pixel[] {
  const [open, wall] = [toPixel(theme.open), toPixel(theme.wall)];
  if (rule === "cheapest") return Array.from({ length: 10 }, (_, cost) => mix(open, wall, cost * 0.085));
  const doors = KEY_COLOURS.map(toPixel);
  return [open, wall, ...doors.map((door) => mix(open, door, 0.16)), ...doors];
}

export function cellColours(scene: Scene, grid: GridPuzzle, theme: Theme): (cell: number) => Pixel {
  const palette = Uint32Array.from(cellPalette(grid, theme));
  const recolour = scene.cellColour?.(theme);
  const { cells } = grid;
  return recolour ? (cell) => recolour(cell, palette[cells[cell]]) : (cell) => palette[cells[cell]];
}

export const isBroken = (grid: GridPuzzle, cell: number): boolean =>
  grid.rule !== "cheapest" && grid.cells[cell] === Cell.wall && cell !== grid.start;

let reused: ImageData | undefined;

export function paintCells(frame: Frame, scene: Scene, grid: GridPuzzle): void {
  const { painter, camera, theme } = frame;
  const { left, top, right, bottom } = visibleWindow(frame, grid);
  if (right <= left || bottom <= top) return;

  // One sample for each cell, or for each pixel where that is fewer.
  const samples = Math.min(1, camera.scale * painter.density);
  const [width, height] = [Math.ceil((right - left) * samples), Math.ceil((bottom - top) * samples)];
  if (reused?.width !== width || reused.height !== height) reused = new ImageData(width, height);
  const pixels = new Uint32Array(reused.data.buffer);
  const [across, down] = [(right - left) / width, (bottom - top) / height];

  const colourOf = cellColours(scene, grid, theme);
  const columns = Int32Array.from({ length: width }, (_, x) => left + Math.floor(x * across));
  for (let y = 0, at = 0; y < height; y++) {
    const row = (top + Math.floor(y * down)) * grid.width;
    for (let x = 0; x < width; x++) pixels[at++] = colourOf(row + columns[x]);
  }

  if (scene.route && camera.scale < SMALLEST_LINED_CELL) {
    const thickness = Math.max(1, Math.round((2.5 * samples) / camera.scale));
    const colour = toPixel(theme.gridRoute);
    for (const cell of scene.route.route) {
      const x = Math.floor(((cell % grid.width) - left) / across) - (thickness >> 1);
      const y = Math.floor((Math.floor(cell / grid.width) - top) / down) - (thickness >> 1);
      for (let row = Math.max(0, y); row < Math.min(height, y + thickness); row++) {
        for (let column = Math.max(0, x); column < Math.min(width, x + thickness); column++) {
          pixels[row * width + column] = colour;
        }
      }
    }
  }

  const corner = toScreen(camera, { x: left, y: top });
  const side = (cells: number): number => Math.max(1, cells * camera.scale);
  painter.raster(reused, { ...corner, width: side(right - left), height: side(bottom - top) });
}
