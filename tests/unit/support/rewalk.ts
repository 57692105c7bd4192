import type { Puzzle, Route } from "../../../web/engine/puzzle";
import { firstWalker, isExit, movesFrom } from "./naive";

/** Walks a route again by the rules and returns what it costs. Throws at anything that they forbid. */
export function rewalk(puzzle: Puzzle, { route, roads }: Omit<Route, "cost">): number {
  let walker = firstWalker(puzzle);
  let cost = 0;
  if (route[0] !== walker.place) throw new Error(`The route begins at ${route[0]}, not at the start`);
  if (roads?.length !== (puzzle.kind === "graph" ? route.length - 1 : undefined)) {
    throw new Error("A graph's route needs one road a move, and a grid's none");
  }
  for (let step = 1; step < route.length; step++) {
    if (isExit(puzzle, walker.place)) throw new Error(`Move ${step} goes on from an exit`);
    const move = movesFrom(puzzle, walker).find(
      ({ to, road }) => to.place === route[step] && road === roads?.[step - 1],
    );
    if (!move) throw new Error(`Move ${step}, from ${walker.place} to ${route[step]}, is against the rules`);
    walker = move.to;
    cost += move.cost;
  }
  if (!isExit(puzzle, walker.place)) throw new Error(`The route ends at ${walker.place}, not at an exit`);
  return cost;
}
