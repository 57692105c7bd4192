import type { MainModule } from "#generated/lab-glue";
import { type Failure, unwrap } from "./input-error";
import { GRID_RULES, type GridRule, type Puzzle } from "./puzzle";
import { demand, isInt32 } from "./puzzle-shape";

/** The same recipe always gives the same puzzle. A seed is any whole number; its low 32 bits count. */
export type Recipe =
  | { kind: "noise"; rule: GridRule; width: number; height: number; wallPercent: number; seed: number }
  | { kind: "carved"; rule: GridRule; width: number; height: number; seed: number }
  | { kind: "traps"; rooms: number; traps: number; seed: number };

export function generating(module: MainModule) {
  function follow(recipe: Recipe): Puzzle | Failure {
    demand(["noise", "carved", "traps"].includes(recipe?.kind), "kind", "noise | carved | traps");
    demand(Number.isSafeInteger(recipe.seed), "seed", "an integer");
    const seed = recipe.seed >>> 0;
    if (recipe.kind === "traps") return module.generateTrapMaze(int(recipe, "rooms"), int(recipe, "traps"), seed);

    const rule = GRID_RULES.indexOf(recipe.rule);
    demand(rule >= 0, "rule", GRID_RULES.join(" | "));
    const [width, height] = [int(recipe, "width"), int(recipe, "height")];
    return recipe.kind === "noise"
      ? module.generateNoise(rule, width, height, int(recipe, "wallPercent"), seed)
      : module.generateCarved(rule, width, height, seed);
  }

  return { generate: (recipe: Recipe): Puzzle => unwrap<Puzzle>(follow(recipe)) };
}

function int<Field extends string>(recipe: Record<Field, number>, field: Field): number {
  demand(isInt32(recipe[field]), field, "a 32-bit integer");
  return recipe[field];
}
