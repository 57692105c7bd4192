// What a JavaScript user would pick instead.
import createGraph from "ngraph.graph";
import { aStar } from "ngraph.path";
import { timed } from "./contest.mjs";

function forEachNeighbour({ width, cells }, cell, visit) {
  if (cell >= width) visit(cell - width);
  if (cell + width < cells.length) visit(cell + width);
  if (cell % width > 0) visit(cell - 1);
  if (cell % width < width - 1) visit(cell + 1);
}

/** A 0-1 BFS whose deque is a ring in a typed array. */
export const typedArrayBfs = (grid) =>
  timed(() => {
    const { cells } = grid;
    const best = new Int32Array(cells.length).fill(cells.length);
    const ring = new Int32Array(1 << (32 - Math.clz32(cells.length)));
    const mask = ring.length - 1;
    let [head, tail, cost] = [0, 1, 0];
    const relax = (next) => {
      if (cost + cells[next] >= best[next]) return;
      best[next] = cost + cells[next];
      ring[(cells[next] ? tail++ : --head) & mask] = next;
    };
    for (best[0] = 0; ; ) {
      const cell = ring[head++ & mask];
      cost = best[cell];
      if (cell === cells.length - 1) return cost;
      forEachNeighbour(grid, cell, relax);
    }
  });

/** ngraph.path's Dijkstra on a grid or a graph without traps. Building its graph is not timed. */
export function ngraphPath(puzzle) {
  const graph = createGraph();
  const link = (from, to, cost) => graph.addLink(from, to, Math.min(cost, graph.getLink(from, to)?.data ?? cost));
  if (puzzle.kind === "grid") {
    for (const cell of puzzle.cells.keys())
      forEachNeighbour(puzzle, cell, (next) => link(cell, next, puzzle.cells[next]));
  } else {
    for (let at = 0; at < puzzle.roads.length; at += 3) link(...puzzle.roads.subarray(at, at + 3));
  }
  const finder = aStar(graph, { oriented: true, distance: (_from, _to, road) => road.data });
  return timed(() => {
    const backwards = finder.find(puzzle.start, puzzle.exit ?? puzzle.exits[0]);
    if (backwards.length === 0) return -1;
    return backwards.slice(1).reduce((sum, from, index) => sum + graph.getLink(from.id, backwards[index].id).data, 0);
  }, 1);
}
