// Our own format, which docs/files.md describes. Files, autosaves, links and embeds all pass through `restore`.
import * as v from "valibot";
import { FORMAT_IDS } from "../engine/format-ids";
import { InputError } from "../engine/input-error";
import { GRID_RULES, type GridPuzzle, type GridRule } from "../engine/puzzle";
import { type Drawing, roadCount } from "./drawing";

const VERSION = 1;

const SYMBOLS: Record<GridRule, string> = {
  "fewest-breaks": ".#",
  "fewest-steps": ".#",
  cheapest: "0123456789",
  keys: ".#abcdefABCDEF",
};

const Whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31 - 1));
const Coordinate = v.pipe(v.number(), v.minValue(-1e7), v.maxValue(1e7));
const Place = v.strictTuple([Whole, Whole]);

const Stored = v.strictObject({
  mazePlayground: v.literal(VERSION),
  problem: v.picklist(FORMAT_IDS),
  grid: v.optional(
    v.strictObject({
      rule: v.picklist(GRID_RULES),
      maxBreaks: v.optional(Whole),
      start: Place,
      exits: v.array(Place),
      rows: v.array(v.string()),
    }),
  ),
  graph: v.optional(
    v.strictObject({
      rooms: Whole,
      firstRoom: v.picklist([0, 1]),
      start: Whole,
      exit: Whole,
      traps: v.array(Whole),
      roads: v.array(v.strictTuple([Whole, Whole, Whole])),
      positions: v.optional(v.array(v.nullable(v.strictTuple([Coordinate, Coordinate])))),
      pinned: v.optional(v.array(Whole)),
    }),
  ),
});

type Stored = v.InferOutput<typeof Stored>;

function corrupt(detail: string): never {
  throw new InputError({ code: "malformed", reason: "document-corrupt", params: { detail } });
}

function restoreGrid({ rows, start, exits, ...rest }: NonNullable<Stored["grid"]>): GridPuzzle {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged >= 0) corrupt(`grid.rows.${ragged}`);
  const values = Int8Array.from({ length: 128 }, (_, code) => SYMBOLS[rest.rule].indexOf(String.fromCharCode(code)));
  const cells = new Uint8Array(width * height);
  rows.forEach((text, row) => {
    for (let column = 0; column < width; column++) {
      const value = values[text.charCodeAt(column)] ?? -1;
      cells[row * width + column] = value < 0 ? corrupt(`grid.rows.${row}`) : value;
    }
  });
  const cellOf = ([row, column]: [number, number]): number =>
    row < height && column < width ? row * width + column : corrupt(`[${row}, ${column}]`);
  return { kind: "grid", ...rest, width, height, cells, start: cellOf(start), exits: exits.map(cellOf) };
}

/** Reads a stored drawing, or throws an InputError. Room numbers and sizes are the engine's to check: see open.ts. */
export function restore(text: string): Drawing {
  let json: { mazePlayground?: unknown } | null;
  try {
    // Outside the braces there may be a byte-order mark or a code fence; inside, an editor's own kinds of space.
    json = JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1).replace(/[^\S\n ]/g, " "));
  } catch {
    corrupt("JSON");
  }
  const version = json?.mazePlayground;
  if (typeof version === "number" && version > VERSION) {
    throw new InputError({ code: "malformed", reason: "document-newer", params: { version, known: VERSION } });
  }
  const checked = v.safeParse(Stored, json, { abortEarly: true });
  if (!checked.success) corrupt(v.getDotPath(checked.issues[0]) ?? "JSON");

  const { problem, grid, graph } = checked.output;
  if (grid && !graph) return { problem, puzzle: restoreGrid(grid) };
  if (grid || !graph) corrupt("grid / graph");
  const { roads, positions, pinned, ...rest } = graph;
  if (positions && positions.length !== graph.rooms) corrupt("graph.positions");
  if (pinned?.some((room) => room < graph.firstRoom || room >= graph.firstRoom + graph.rooms)) corrupt("graph.pinned");
  return {
    problem,
    puzzle: { kind: "graph", ...rest, roads: Int32Array.from(roads.flat()) },
    ...(positions && { positions: Float32Array.from(positions.flatMap((at) => at ?? [Number.NaN, Number.NaN])) }),
    ...(pinned && { pinned }),
  };
}

function storedGrid({ rule, maxBreaks, width, height, cells, start, exits }: GridPuzzle): Stored["grid"] {
  const codes = new TextEncoder().encode(SYMBOLS[rule]);
  const symbols = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) symbols[cell] = codes[cells[cell]];
  const text = new TextDecoder().decode(symbols);
  const placeOf = (cell: number): [number, number] => [Math.floor(cell / width), cell % width];
  const rows = Array.from({ length: height }, (_, row) => text.slice(row * width, (row + 1) * width));
  return { rule, maxBreaks, start: placeOf(start), exits: exits.map(placeOf), rows };
}

function storedGraph({ puzzle, positions, pinned }: Drawing): Stored["graph"] {
  if (puzzle.kind !== "graph") return undefined;
  const { rooms, firstRoom, start, exit, traps, roads } = puzzle;
  return {
    ...{ rooms, firstRoom, start, exit, traps },
    roads: Array.from({ length: roadCount(puzzle) }, (_, at) => [roads[3 * at], roads[3 * at + 1], roads[3 * at + 2]]),
    positions:
      positions &&
      Array.from({ length: rooms }, (_, at) =>
        Number.isNaN(positions[2 * at]) ? null : [positions[2 * at], positions[2 * at + 1]],
      ),
    pinned,
  };
}

/** JSON with a field or a grid's row on each line, so that it reads and edits well as text. */
export function store(drawing: Drawing): string {
  const { puzzle, problem } = drawing;
  const fields = Object.entries((puzzle.kind === "grid" ? storedGrid(puzzle) : storedGraph(drawing)) ?? {})
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) =>
      name === "rows"
        ? `    "rows": [\n      "${value.join('",\n      "')}"\n    ]`
        : `    "${name}": ${JSON.stringify(value)}`,
    );
  return `{\n  "mazePlayground": ${VERSION},\n  "problem": "${problem}",\n  "${puzzle.kind}": {\n${fields.join(",\n")}\n  }\n}\n`;
}
