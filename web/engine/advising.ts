import type { MainModule } from "#generated/lab-glue";
import type { Params } from "./fill";
import type { FormatId } from "./format-ids";
import { unwrap } from "./input-error";
import type { Puzzle } from "./puzzle";
import { checked, checkedFormat } from "./puzzle-shape";
import type { Reason } from "./reasons";

export interface Advice {
  reason: Reason;
  params: Params;
}

export function advising(module: MainModule) {
  return {
    /** The judge's limits and promises that the puzzle leaves. */
    advise: (puzzle: Puzzle, format: FormatId): Advice[] =>
      unwrap(module.advise(checked(puzzle), checkedFormat(format))),

    /** Whether the judge would accept an answer that came with a paste. Any shortest path will do. */
    agrees: (puzzle: Puzzle, format: FormatId, expected: string): boolean =>
      unwrap<boolean>(module.agrees(checked(puzzle), checkedFormat(format), expected)),
  };
}
