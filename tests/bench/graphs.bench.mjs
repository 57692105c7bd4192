import { randomInt } from "node:crypto";
import { geometricMean, printTable } from "./measure.mjs";
import { contest, native, ours, race, warmUp } from "./solvers/contest.mjs";
import {
  corridor,
  evenTour,
  JUDGE,
  ladder,
  ribbon,
  sealed,
  tangled,
  tour,
  uniform,
} from "./solvers/graph-families.mjs";
import { ngraphPath } from "./solvers/rivals.mjs";

const between = (least, most) => randomInt(least, most + 1);
const fresh = (family, size) => () => family(size, between);

/** The judge promises an escape, and without one the baseline would have to try every state. */
const escapable = (family, size) => () => {
  const graph = family(size, between);
  return ours(graph, 1).answer === -1 ? escapable(family, size)() : graph;
};

function atTheJudgesLimits() {
  const families = [uniform, ribbon, corridor, tour];
  warmUp(families.map((family) => family(JUDGE, between)));
  const rows = families.map((family) => race(family.name, escapable(family, JUDGE), 10));
  const mean = geometricMean(rows.map((row) => row["native / engine"]));
  printTable("Trap graphs at the judge's limits", [...rows, { family: "geometric mean", "native / engine": mean }]);

  const slowest = [...families, evenTour, sealed, tangled, ladder].map((family) => {
    contest(fresh(family, JUDGE), 1, { native, ours });
    return { family: family.name, "engine ms": contest(fresh(family, JUDGE), 100, { ours }).ours.worst };
  });
  printTable("The slowest of 100 inputs at the judge's limits", slowest);
}

function manyTraps() {
  const large = { rooms: 100_000, roads: 300_000, traps: 1000 };
  const row = ([family, size]) => {
    const { mean, worst } = contest(escapable(family, size), 5, { ours: (graph) => ours(graph, 1) }).ours;
    return { family: family.name, ...size, "engine ms": mean, "slowest of 5": worst };
  };
  printTable(
    "Many traps",
    [
      [uniform, large],
      [corridor, large],
      [tour, { ...JUDGE, traps: 16 }],
    ].map(row),
  );

  const hopeless = [
    [tour, { ...JUDGE, traps: 30 }],
    [tour, { ...large, traps: 30 }],
    [tour, { rooms: 500_000, roads: 1_000_000, traps: 1000 }],
    [ribbon, { ...large, roads: 600_000 }],
  ].map(([family, size]) => {
    const { answer, ms } = ours(family(size, between), 1);
    return { family: family.name, ...size, answer, "engine ms": ms };
  });
  printTable("Past the budget", hopeless);
}

function plainGraphs() {
  const plain = (rooms, roads) => ({ rooms, roads, traps: 0, longest: 1_000_000_000 });
  printTable("Graphs without traps", [
    race("uniform, 1,000 rooms, 100,000 roads", fresh(uniform, plain(1000, 100_000)), 5, { "ngraph.path": ngraphPath }),
    race("corridor, 100,000 rooms, 300,000 roads", fresh(corridor, plain(100_000, 300_000)), 2, {
      "ngraph.path": ngraphPath,
    }),
    ...[uniform, ribbon, corridor].map((family) =>
      race(`${family.name}, 500,000 rooms, 1,000,000 roads`, escapable(family, plain(500_000, 1_000_000)), 3),
    ),
  ]);
}

export function run() {
  atTheJudgesLimits();
  manyTraps();
  plainGraphs();
}
