import type { MainModule } from "#generated/lab-glue";
import { unwrap } from "./input-error";
import type { GridPuzzle } from "./puzzle";
import { checked } from "./puzzle-shape";

/** The least cost of reaching each cell, or -1. Undefined where the grid has too many states. */
export type Distances = Int32Array | undefined;

export function distances(module: MainModule) {
  return { distances: (grid: GridPuzzle): Distances => unwrap<Distances>(module.distances(checked(grid))) };
}
