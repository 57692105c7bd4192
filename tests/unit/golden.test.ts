// Published links carry step numbers. If one of these fails, mend the search, not the file.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GRID_RULES } from "../../web/engine/puzzle";
import { traceOf } from "./support/trace";

// A golden file is a puzzle on three lines, then each algorithm's events. tests/cpp/golden_test.cpp reads the same.
//   grid RULE WIDTH HEIGHT START MAX_BREAKS / cells / exits      graph ROOMS START EXIT / roads / traps

function puzzleOf(head) {
  const [sizes, body, list] = head.map((line) => line.match(/\d+/g)?.map(Number) ?? []);
  if (head[0].startsWith("graph")) {
    const [rooms, start, exit] = sizes;
    return { kind: "graph", rooms, firstRoom: 0, start, exit, roads: Int32Array.from(body), traps: list };
  }
  const [rule, width, height, start, maxBreaks] = sizes;
  const cells = Uint8Array.from(body);
  return { kind: "grid", rule: GRID_RULES[rule], width, height, start, maxBreaks, cells, exits: list };
}

const lineOf = ({ kind, here, move }) =>
  `${kind} ${here.place} ${here.memory} ${here.cost}${move ? ` > ${move.place} ${move.memory} via ${move.via}` : ""}`;

/** What a golden file should say, given the puzzle that it begins with. */
function retrace(golden) {
  const head = golden.split("\n", 3);
  const puzzle = puzzleOf(head);
  const section = (algorithm) => ["", algorithm, ...traceOf(puzzle, algorithm).events().map(lineOf)];
  return [...head, ...traceOf(puzzle).algorithms.flatMap(section), ""].join("\n");
}

const folder = new URL("../golden/", import.meta.url);

test.each(readdirSync(folder))("%s is traced as it always was", (name) => {
  const golden = readFileSync(new URL(name, folder), "utf8");
  expect(retrace(golden)).toBe(golden);
});
