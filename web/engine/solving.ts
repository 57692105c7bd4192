import type { MainModule } from "#generated/core-glue";
import { unwrap } from "./input-error";
import type { Puzzle, Solution } from "./puzzle";
import { checked } from "./puzzle-shape";
import { REASONS } from "./reasons";

export type BareSolution = Exclude<Solution, { status: "too-large" }> | { status: "too-large" };

export function solving(module: MainModule) {
  return {
    solve(puzzle: Puzzle): Solution {
      const solution = unwrap<BareSolution>(module.solve(checked(puzzle)));
      return solution.status === "too-large" ? { ...solution, message: REASONS["search-too-large"] } : solution;
    },
  };
}
