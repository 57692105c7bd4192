import type { MainModule } from "#generated/lab-glue";
import { unwrap } from "./input-error";
import type { Puzzle, Route } from "./puzzle";
import { checked } from "./puzzle-shape";
import type { BareSolution } from "./solving";
import type { Move } from "./trace-types";

export type Path = Pick<Route, "route" | "roads">;

/** A path walked by the rules, as far as they allow. The arrays hold one entry a stop, from the start. */
export interface Walk {
  places: Int32Array;
  costs: Float64Array;
  /** The walls broken or the keys held; on a graph, 1 in a trap left sprung. */
  memories: Uint32Array;
  arrived: boolean;
  /** From the last stop, blocked ones included. */
  moves: Move[];
  /** Each distinct trap as first listed, with the roads that swing round whenever it is entered. */
  traps: { room: number; roads: Int32Array }[];
}

/** The best way on from a path's last stop. */
export type Hint = BareSolution;

export function walking(module: MainModule) {
  return {
    walk: (puzzle: Puzzle, path: Path): Walk => unwrap<Walk>(module.walk(checked(puzzle), path)),
    hint: (puzzle: Puzzle, path: Path): Hint => unwrap<Hint>(module.hint(checked(puzzle), path)),
  };
}
