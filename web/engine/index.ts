import packed from "#generated/core-wasm";
import type { Case, ReadOptions } from "./cases";
import { startCore } from "./core";
import type { FormatId } from "./format-ids";
import type { Puzzle, Solution } from "./puzzle";
import { compile } from "./wasm";

export type { Case, ReadOptions } from "./cases";
export type { FormatId } from "./format-ids";
export { type ErrorCode, InputError } from "./input-error";
export type { GraphPuzzle, GridPuzzle, GridRule, Puzzle, Route, Solution } from "./puzzle";
export type { Reason } from "./reasons";

/** Every call is synchronous, takes and gives plain data, and throws an `InputError` for bad input. */
export interface Engine {
  /**
   * Reads a judge's input, or a paste that holds some, and gives one entry per case. Without a format, a text that fits
   * several is `ambiguous`.
   */
  parse(text: string, options?: ReadOptions): Case[];
  /** Finds a best route. No route, and a search past the budget, are results rather than errors. */
  solve(puzzle: Puzzle): Solution;
  /** What an accepted program prints or returns, one case after another. Throws where `solve` says `too-large`. */
  judge(text: string, options?: ReadOptions): string;
  /** The judge's input for a puzzle. Throws `unrepresentable` where that text would mean another maze. */
  print(puzzle: Puzzle, format: FormatId): string;
}

/** Starts the WebAssembly module, which is part of this file: nothing is fetched, and no DOM is needed. */
export async function loadEngine(): Promise<Engine> {
  const { parse, solve, judge, print } = await startCore(await compile(packed));
  return { parse, solve, judge, print };
}
