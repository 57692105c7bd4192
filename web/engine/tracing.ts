import type { MainModule } from "#generated/lab-glue";
import type { Algorithm } from "./algorithms";
import { unwrap } from "./input-error";
import type { Puzzle } from "./puzzle";
import { checked } from "./puzzle-shape";
import type { StepQuery, StepView, TraceOutcome } from "./trace-types";
import { walking } from "./walking";

export function tracing(module: MainModule) {
  return {
    ...walking(module),
    /** Records a search and keeps it under `id`. Where `algorithm` does not apply, the textbook's choice is run. */
    openTrace: (id: number, puzzle: Puzzle, algorithm?: Algorithm): TraceOutcome =>
      unwrap<TraceOutcome>(module.openTrace(id, checked(puzzle), algorithm)),
    /** Undefined once the trace has been dropped: open it again. */
    viewTrace: (id: number, query: StepQuery): StepView | undefined => module.viewTrace(id, query),
  };
}
