import type { Algorithm } from "../../../web/engine/algorithms";
import type { Puzzle } from "../../../web/engine/puzzle";
import type { StepQuery } from "../../../web/engine/trace-types";
import { lab } from "./lab";

let nextId = 0;

/** A trace's summary, with ways to read it. */
export function traceOf(puzzle: Puzzle, algorithm?: Algorithm) {
  const id = nextId++;
  const summary = lab.openTrace(id, puzzle, algorithm);
  if (summary.status !== "traced") throw new Error("The search is too long to step through");
  const view = (step: number, query: Partial<StepQuery> = {}) => lab.viewTrace(id, { step, ...query });
  const views = (query: Partial<StepQuery> = {}) => Array.from({ length: summary.steps }, (_, at) => view(at, query));
  return { ...summary, view, views, events: () => views().map(({ event }) => event) };
}
