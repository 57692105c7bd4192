// embind would silently turn 1.9 into 1 and "abc" into 0, so types are checked here. The C++ checks the ranges.
import { FORMAT_IDS, type FormatId } from "./format-ids";
import { InputError } from "./input-error";
import { GRID_RULES, type Puzzle } from "./puzzle";

export function demand(holds: boolean, field: string, expected: string): void {
  if (!holds) throw new InputError({ code: "malformed", reason: "field-type", params: { field, expected } });
}

export const isInt32 = (value: unknown): boolean => typeof value === "number" && (value | 0) === value;

function demandInts(puzzle: object, fields: string[], list: string): void {
  const values = puzzle as Record<string, unknown>;
  for (const field of fields) demand(isInt32(values[field]), field, "a 32-bit integer");
  const items = values[list];
  // findIndex, unlike every, also visits the holes of a sparse array.
  const listed = Array.isArray(items) && items.findIndex((item) => !isInt32(item)) < 0;
  demand(listed || isTyped(items, "Int32Array"), list, "an array of 32-bit integers");
}

/** Unlike `instanceof`, true for an array made in another frame. */
function isTyped(value: unknown, type: string): boolean {
  return ArrayBuffer.isView(value) && Object.prototype.toString.call(value) === `[object ${type}]`;
}

export function checked<P extends Puzzle>(puzzle: P): P {
  demand(puzzle?.kind === "grid" || puzzle?.kind === "graph", "kind", '"grid" or "graph"');
  if (puzzle.kind === "grid") {
    demand(GRID_RULES.includes(puzzle.rule), "rule", GRID_RULES.join(" | "));
    demandInts(puzzle, ["width", "height", "start"], "exits");
    demand(puzzle.maxBreaks === undefined || isInt32(puzzle.maxBreaks), "maxBreaks", "a 32-bit integer");
    const whole = isTyped(puzzle.cells, "Uint8Array") && puzzle.cells.length === puzzle.width * puzzle.height;
    demand(whole, "cells", "a Uint8Array of width x height");
  } else {
    demandInts(puzzle, ["rooms", "firstRoom", "start", "exit"], "traps");
    demand(isTyped(puzzle.roads, "Int32Array") && puzzle.roads.length % 3 === 0, "roads", "an Int32Array of triples");
  }
  return puzzle;
}

export function checkedFormat(format: FormatId): FormatId {
  if (FORMAT_IDS.includes(format)) return format;
  const params = { format: typeof format === "string" ? format : typeof format, known: FORMAT_IDS.join(", ") };
  throw new InputError({ code: "malformed", reason: "unknown-format", params });
}
