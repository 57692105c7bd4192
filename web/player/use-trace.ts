import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Drawing } from "../document/drawing";
import type { StepQuery, StepView, TraceOutcome, TraceSummary } from "../engine/trace-types";
import { useAsync } from "../ui/use-async";
import { type OpenTrace, openTrace } from "./open-trace";
import type { Algorithm } from "./options";

/** One step with the drawing and the search that it belongs to, so that the panels can never disagree. */
export interface Shot {
  drawing: Drawing;
  summary: TraceSummary;
  view: StepView;
}

export interface Tracing {
  outcome?: TraceOutcome;
  /** The latest to arrive. It stays up while the next is on its way. */
  shot?: Shot;
  /** Whether the shot is of another search than the one asked for. */
  outdated: boolean;
  /** Whether it is of another query, or another search. */
  busy: boolean;
  failed: boolean;
}

/** Follows a drawing, an algorithm and a query, with one view in flight at most: scrubbing skips what it passes. */
export function useTrace(drawing: Drawing, algorithm: Algorithm | undefined, query: StepQuery): Tracing {
  const { puzzle } = drawing;
  const { value: trace, error } = useAsync((signal) => openTrace(puzzle, algorithm, signal), [puzzle, algorithm]);
  const [last, setLast] = useState<{ trace: OpenTrace; asked: string; shot?: Shot }>();
  const inFlight = useRef(false);
  const asked = JSON.stringify(query);
  const outdated = !last || last.trace !== trace;
  const busy = outdated || last.asked !== asked;

  useLayoutEffect(() => {
    if (!busy || inFlight.current || trace?.outcome.status !== "traced") return;
    const summary = trace.outcome;
    const finish = (shot?: Shot): void => {
      inFlight.current = false;
      setLast({ trace, asked, shot });
    };
    inFlight.current = true;
    trace.view(query).then(
      (view) => finish({ drawing, summary, view }),
      () => finish(),
    );
  }, [trace, asked, last]);

  // Rooms may have moved since, without changing the search.
  const kept = last?.shot && last.trace.puzzle === puzzle ? { ...last.shot, drawing } : last?.shot;
  const failed = error !== undefined || (!outdated && !kept);
  const shot = failed || trace?.outcome.status === "too-long" ? undefined : kept;
  return { outcome: trace?.outcome, shot, outdated, busy, failed };
}
