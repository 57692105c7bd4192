import type { FormatId } from "./format-ids";
import type { Puzzle } from "./puzzle";

/** One case of a pasted text. */
export interface Case {
  format: FormatId;
  puzzle: Puzzle;
  /** The answer that came along with it, as the judge prints it. */
  expected?: string;
}

export interface ReadOptions {
  /** Taken at its word. Without it, the text must fit exactly one format. */
  format?: FormatId;
}
