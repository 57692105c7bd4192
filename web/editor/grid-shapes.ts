// Each shape sets cells of a grid's own copy. Spots may lie outside the grid, and are clipped.
import type { GridPuzzle } from "../engine/puzzle";

export interface Spot {
  column: number;
  row: number;
}

export interface Sheet extends Pick<GridPuzzle, "width" | "height" | "cells"> {
  value: number;
}

/** Steps only sideways or up and down, so that an erased line can be walked and a painted one has no gap. */
export function drawLine({ width, height, cells, value }: Sheet, from: Spot, to: Spot): void {
  const [across, down] = [Math.abs(to.column - from.column), Math.abs(to.row - from.row)];
  let { column, row } = from;
  for (let x = 0, y = 0; x + y <= across + down; ) {
    if (column >= 0 && row >= 0 && column < width && row < height) cells[row * width + column] = value;
    if ((1 + 2 * x) * down < (1 + 2 * y) * across) {
      column += Math.sign(to.column - from.column);
      x++;
    } else {
      row += Math.sign(to.row - from.row);
      y++;
    }
  }
}

export function drawRectangle({ width, height, cells, value }: Sheet, from: Spot, to: Spot, outline: boolean): void {
  const clip = (at: number, length: number): number => Math.min(Math.max(at, 0), length - 1);
  const [left, right] = [from.column, to.column].map((at) => clip(at, width)).sort((a, b) => a - b);
  const [top, bottom] = [from.row, to.row].map((at) => clip(at, height)).sort((a, b) => a - b);
  for (let row = top; row <= bottom; row++) {
    if (outline && row > top && row < bottom) cells[row * width + left] = cells[row * width + right] = value;
    else cells.fill(value, row * width + left, row * width + right + 1);
  }
}

/** Fills a row's run at a time, so that the stack stays small on the largest grid. */
export function flood({ width, cells, value }: Sheet, origin: number): void {
  const old = cells[origin];
  const seeds = old === value ? [] : [origin];
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (cells[seed] !== old) continue;
    const rowStart = seed - (seed % width);
    let [left, right] = [seed, seed + 1];
    while (left > rowStart && cells[left - 1] === old) left--;
    while (right < rowStart + width && cells[right] === old) right++;
    cells.fill(value, left, right);
    for (const offset of [-width, width]) {
      if (left + offset < 0 || left + offset >= cells.length) continue;
      for (let cell = left + offset; cell < right + offset; cell++) {
        if (cells[cell] === old && (cell === left + offset || cells[cell - 1] !== old)) seeds.push(cell);
      }
    }
  }
}
