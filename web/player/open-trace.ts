import type { Puzzle } from "../engine/puzzle";
import type { StepQuery, StepView, TraceOutcome } from "../engine/trace-types";
import { askLab } from "../engine/worker/client";
import type { Algorithm } from "./options";

/** A search recorded in the worker. */
export interface OpenTrace {
  puzzle: Puzzle;
  outcome: TraceOutcome;
  /** For a search that was traced. Records it again if the worker has since dropped it, or been replaced. */
  view(query: StepQuery): Promise<StepView>;
}

let nextId = 0;

export async function openTrace(puzzle: Puzzle, algorithm?: Algorithm, signal?: AbortSignal): Promise<OpenTrace> {
  const id = nextId++;
  const record = (): Promise<TraceOutcome> => askLab("openTrace", [id, puzzle, algorithm], signal);
  async function view(query: StepQuery): Promise<StepView> {
    const kept = await askLab("viewTrace", [id, query]);
    if (kept) return kept;
    if ((await record()).status !== "traced") throw new Error("The search is too long to step through.");
    return view(query);
  }
  return { puzzle, outcome: await record(), view };
}
