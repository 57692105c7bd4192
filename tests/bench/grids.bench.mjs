import { randomInt } from "node:crypto";
import { geometricMean, printTable } from "./measure.mjs";
import { race, timed, warmUp } from "./solvers/contest.mjs";
import { lab } from "./solvers/lab.mjs";
import { ngraphPath, typedArrayBfs } from "./solvers/rivals.mjs";

/** `walls` is a percentage, or "carved". */
function fresh(rule, side, walls, rest = {}) {
  const shape = walls === "carved" ? { kind: "carved" } : { kind: "noise", wallPercent: walls };
  return () => ({ ...lab.generate({ ...shape, rule, width: side, height: side, seed: randomInt(2 ** 32) }), ...rest });
}

const named = (side, walls) => `${side} x ${side}, ${walls === "carved" ? walls : `${walls}% black`}`;
const withBreaks = (side, walls, maxBreaks) => fresh("fewest-breaks", side, walls, { rule: "fewest-steps", maxBreaks });

/** The worst case for following corridors, which finds no way through and leaves all the work to the flood. */
function blockedMaze(side) {
  const grid = fresh("fewest-breaks", side, "carved")();
  const { route } = lab.solve(grid);
  grid.cells[route[randomInt(1, route.length - 1)]] = 1;
  return grid;
}

function fewestBreaks() {
  const row = (side, walls, count, rivals) =>
    race(named(side, walls), fresh("fewest-breaks", side, walls), count, {
      "typed-array BFS": typedArrayBfs,
      ...rivals,
    });
  // How much of a carved maze lies before its exit is a matter of luck, so it takes more seeds.
  const rows = [1000, 2048].flatMap((side) =>
    [40, 50, 70, 90, "carved"].map((walls) => row(side, walls, walls === "carved" ? 12 : 3)),
  );
  const mean = geometricMean(rows.map((row) => row["native / engine"]));
  printTable("Fewest walls broken", [...rows, { family: "geometric mean", "native / engine": mean }]);
  printTable(
    "Carved mazes with a wall across the way",
    [1000, 2048].map((side) => race(`${named(side, "carved")}, blocked`, () => blockedMaze(side), 12)),
  );
  printTable(
    "Nearly white grids",
    [0, 1, 5, 10].map((walls) => row(2048, walls, 3)),
  );
  printTable(
    "Beside ngraph.path",
    [50, 500].map((side) => row(side, 50, 1, { "ngraph.path": ngraphPath })),
  );
}

function otherRules() {
  const steps = [0, 1, 10].flatMap((breaks) =>
    [5, 30, 40, "carved"].map((walls) =>
      race(`fewest-steps, K = ${breaks}, ${named(1000, walls)}`, withBreaks(1000, walls, breaks), 3),
    ),
  );
  const others = ["cheapest", "keys"].flatMap((rule) =>
    [30, "carved"].map((walls) => race(`${rule}, ${named(1000, walls)}`, fresh(rule, 1000, walls), 3)),
  );
  printTable("The other grid rules", [...steps, ...others]);
}

function heatMaps() {
  const makers = {
    "fewest-breaks": fresh("fewest-breaks", 1000, 50),
    cheapest: fresh("cheapest", 1000, 50),
    keys: fresh("keys", 1000, 30),
    ...Object.fromEntries([0, 1, 10].map((breaks) => [`fewest-steps, K = ${breaks}`, withBreaks(1000, 30, breaks)])),
  };
  const rows = Object.entries(makers).map(([rule, make]) => {
    const grid = make();
    return { rule, ms: timed(() => lab.distances(grid)).ms };
  });
  printTable("The heat map's distances, 1,000 x 1,000", rows);
}

export function run() {
  warmUp([fresh("fewest-breaks", 200, 50), withBreaks(200, 30, 5), fresh("keys", 200, 30)].map((make) => make()));
  fewestBreaks();
  otherRules();
  heatMaps();
}
