// The bytes inside a link, before they are compressed. docs/links.md describes them; links of version 1 must always read.
import * as v from "valibot";
import type { Drawing } from "../document/drawing";
import { restore, store } from "../document/stored";
import { InputError } from "../engine/input-error";
import type { GridPuzzle } from "../engine/puzzle";
import type { Exhibit } from "./shared";

const NEWLINE = 10;

/** The rules whose cells take one bit each. Deflate alone cannot get a random maze of them under 1.3 bits. */
const BIT_RULES = ["fewest-breaks", "fewest-steps"] as const;

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Problem, rule, width, height, start, exits and perhaps K. `restore` checks whatever is not needed to unpack the bits. */
const BitGrid = v.tuple([
  v.unknown(),
  v.picklist([0, 1]),
  Count,
  Count,
  v.unknown(),
  v.unknown(),
  v.optional(v.unknown()),
]);

const Header = v.tuple([
  v.unknown(),
  v.optional(v.string()),
  v.optional(v.array(v.strictObject({ step: Count, text: v.string() }))),
]);

export const corruptLink = (): InputError => new InputError({ code: "malformed", reason: "link-corrupt", params: {} });
export const oversizedLink = (): InputError =>
  new InputError({ code: "too-large", reason: "link-too-large", params: {} });

function packGrid(problem: string, rule: number, grid: GridPuzzle): [unknown, Uint8Array<ArrayBuffer>] {
  const { width, height, cells, start, exits, maxBreaks } = grid;
  const bits = new Uint8Array(Math.ceil(cells.length / 8));
  for (let cell = 0; cell < cells.length; cell++) bits[cell >> 3] |= cells[cell] << (cell & 7);
  const placeOf = (cell: number): number[] => [Math.floor(cell / width), cell % width];
  const breaks = maxBreaks === undefined ? [] : [maxBreaks];
  return [[problem, rule, width, height, placeOf(start), exits.map(placeOf), ...breaks], bits];
}

function unpackGrid(fields: unknown, bits: Uint8Array, mostCells: number): unknown {
  const [problem, rule, width, height, start, exits, maxBreaks] = v.parse(BitGrid, fields);
  if (width * height > mostCells) throw oversizedLink();
  if (width * height === 0 || bits.length !== Math.ceil((width * height) / 8)) throw corruptLink();
  const [open, wall] = new TextEncoder().encode(".#");
  const symbols = new Uint8Array(width * height);
  for (let cell = 0; cell < symbols.length; cell++) symbols[cell] = (bits[cell >> 3] >> (cell & 7)) & 1 ? wall : open;
  const text = new TextDecoder().decode(symbols);
  const rows = Array.from({ length: height }, (_, row) => text.slice(row * width, (row + 1) * width));
  return { mazePlayground: 1, problem, grid: { rule: BIT_RULES[rule], maxBreaks, start, exits, rows } };
}

function packDrawing(drawing: Drawing): [unknown, Uint8Array<ArrayBuffer>?] {
  const { problem, puzzle, positions } = drawing;
  const rule = BIT_RULES.findIndex((name) => puzzle.kind === "grid" && puzzle.rule === name);
  if (puzzle.kind === "grid" && rule >= 0) return packGrid(problem, rule, puzzle);
  return [JSON.parse(store({ ...drawing, positions: positions?.map(Math.round) }))];
}

/** Packing a large drawing would be felt at every letter of its title. */
const packed = new WeakMap<Drawing, { fields: string; bits: BlobPart }>();

function packOnce(drawing: Drawing): { fields: string; bits: BlobPart } {
  const known = packed.get(drawing);
  if (known) return known;
  const [fields, bits = ""] = packDrawing(drawing);
  const made = { fields: JSON.stringify(fields), bits };
  packed.set(drawing, made);
  return made;
}

export function writePayload({ drawing, title = "", captions = [] }: Exhibit): Blob {
  const { fields, bits } = packOnce(drawing);
  const words = captions.length > 0 ? [title, captions] : title ? [title] : [];
  return new Blob(["[", fields, ...words.map((part) => `,${JSON.stringify(part)}`), "]\n", bits]);
}

/** Throws an InputError for what it recognises as wrong, and anything at all for other bytes. */
export function readPayload(bytes: Uint8Array, mostCells: number): Exhibit {
  const end = bytes.indexOf(NEWLINE);
  if (end < 0) throw corruptLink();
  const [fields, title, captions] = v.parse(Header, JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))));
  const stored = Array.isArray(fields) ? unpackGrid(fields, bytes.subarray(end + 1), mostCells) : fields;
  // `restore` takes odd spaces for an editor's doing, so the author's words stay out of its text.
  return { drawing: restore(JSON.stringify(stored)), ...(title && { title }), ...(captions && { captions }) };
}
