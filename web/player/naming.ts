// What places, states and moves are called. A cell goes by (row, column) from 0, as it does in the code.

import type { Drawing } from "../document/drawing";
import { routeOf, type Solved } from "../document/solved";
import { Cell, type GridPuzzle } from "../engine/puzzle";
import type { Move, State } from "../engine/trace-types";
import { placeWords } from "../i18n/steps-places";
import type { Language } from "../i18n/words";
import { KEY_LETTERS } from "../render/grid-cells";
import { cellName } from "../render/grid-geometry";

/** With more traps than this, a short label is the mask's bits instead of a set of rooms. */
const MOST_TRAPS_IN_A_SET = 4;

const chosen = <T>(items: T[], mask: number): T[] => items.filter((_, bit) => (mask >>> bit) & 1);

export const arrow = (from: number, to: number): string => `${from}\u00a0→\u00a0${to}`;
export const sum = (a: number, b: number): string => `${a}\u00a0+\u00a0${b}\u00a0=\u00a0${a + b}`;
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const keysOf = (memory: number): string[] => chosen([...KEY_LETTERS.slice(0, Cell.keyKinds)], memory);

/** A sentence to append to the least cost, where the judge's answer is another number. */
export function judgeNote(solved: Solved, language: Language): string {
  const { judged } = solved;
  const cost = routeOf(solved)?.cost;
  return cost === undefined || judged === undefined || judged === cost ? "" : ` ${placeWords[language].judged(judged)}`;
}

export class Naming {
  readonly #words;

  /** Bit i of a mask stands for the room traps[i]. */
  constructor(
    readonly drawing: Drawing,
    readonly language: Language,
    readonly traps: number[] = [],
  ) {
    this.#words = placeWords[language];
  }

  /** What a state remembers beside its place, if anything. */
  get remembers(): "mask" | "broken" | "keys" | undefined {
    const { puzzle } = this.drawing;
    if (puzzle.kind === "graph") return puzzle.traps.length > 0 ? "mask" : undefined;
    if (puzzle.rule === "keys") return "keys";
    return puzzle.rule === "fewest-steps" && puzzle.maxBreaks ? "broken" : undefined;
  }

  sprung(mask: number): number[] {
    return chosen(this.traps, mask).sort((a, b) => a - b);
  }

  shortPlace(place: number): string {
    const { puzzle } = this.drawing;
    return puzzle.kind === "graph" ? String(place) : cellName(puzzle, place);
  }

  shortMemory(memory: number): string {
    if (!this.remembers) return "";
    if (this.remembers === "broken") return this.#words.broken(memory);
    if (this.traps.length > MOST_TRAPS_IN_A_SET) return memory.toString(2).padStart(this.traps.length, "0");
    return `{${(this.remembers === "keys" ? keysOf(memory) : this.sprung(memory)).join() || " "}}`;
  }

  place(place: number): string {
    return this.drawing.puzzle.kind === "graph" ? this.#words.room(place) : this.#words.cell(this.shortPlace(place));
  }

  state({ place, memory }: State): string {
    const name = this.place(place);
    if (this.remembers === "mask") return this.#words.withSprung(name, this.sprung(memory));
    if (this.remembers === "broken") return this.#words.withBroken(name, memory);
    return this.remembers === "keys" ? this.#words.withKeys(name, keysOf(memory)) : name;
  }

  /** "Right to (0, 1), a black room". */
  gridMove({ place, via }: Pick<Move, "place" | "via">): string {
    return this.#words.entering(this.#words.directions[via], this.place(place), this.#contents(place));
  }

  /** What the cost is a count of. */
  get measure(): string {
    const { puzzle, problem } = this.drawing;
    const words = this.#words;
    if (puzzle.kind === "graph") return problem === "programmers-81304" ? words.time : words.cost;
    if (puzzle.rule === "fewest-breaks") return problem === "boj-2665" ? words.roomsTurned : words.wallsBroken;
    return puzzle.rule === "cheapest" ? words.cost : words.moves;
  }

  #contents(cell: number): string {
    const { rule, cells } = this.drawing.puzzle as GridPuzzle;
    const [words, value] = [this.#words, cells[cell]];
    if (rule === "cheapest") return words.price(value);
    if (this.drawing.problem === "boj-2665") return value === Cell.wall ? words.blackRoom : words.whiteRoom;
    if (value < Cell.firstKey) return value === Cell.wall ? words.wall : "";
    return (value < Cell.firstDoor ? words.key : words.door)(KEY_LETTERS[value - Cell.firstKey]);
  }
}
