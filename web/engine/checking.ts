import type { MainModule } from "#generated/lab-glue";
import { formats } from "./formats";
import { unwrap } from "./input-error";
import type { Puzzle, Route } from "./puzzle";
import { checked } from "./puzzle-shape";
import type { Move } from "./trace-types";

/** The problems that cpp/generate/cases.cpp has cases for. */
export const CHECKED_PROBLEMS = ["programmers-81304", "boj-2665"] as const;
export type CheckedProblem = (typeof CHECKED_PROBLEMS)[number];

/** In the order tried. */
export const STAGES = ["samples", "tricky", "tiny", "medium", "large"] as const;
export type CaseStage = (typeof STAGES)[number];

export interface BareCase {
  puzzle: Puzzle;
  /** Whether any solution that the judge accepts answers it at once. */
  tiny: boolean;
  /** Its size, most important measure first. */
  bulk: number[];
}

/** An input that the judge could give. */
export interface TestCase extends BareCase {
  input: string;
  answer: number;
}

export interface ShrinkCursor {
  edit: number;
  tried: number;
}

export interface BareShrinkStep<Case = BareCase> {
  /** A step may find none, so that it stays short. */
  candidate?: Case;
  ifKept: ShrinkCursor;
  otherwise: ShrinkCursor;
  /** No edit is left to try. */
  minimal: boolean;
}

export interface Observation {
  puzzle: Puzzle;
  /** A safe integer. "none" is anything else: an exception, None, infinity. */
  theirs: number | "none" | "timeout";
}

export type ModelledMistake =
  | "visited-per-room"
  | "visited-per-own-flag"
  | "only-traps-revisited"
  | "current-room-alone"
  | "all-roads-turn"
  | "shared-graph"
  | "parallel-roads"
  | "traps-twice"
  | "no-visited"
  | "plain-bfs"
  | "right-and-down"
  | "swapped-colours"
  | "zero-distances"
  | "one-cell";

/** The first move on which a wrong search and the right one disagree. */
export interface Parting {
  /** The wrong search misses a move of the best route, makes a forbidden one, or counts one wrongly. */
  kind: "missed" | "forbidden" | "mispriced";
  best: Route;
  /** The route up to the move. */
  walked: Route;
  /** With its true cost. */
  move: Move;
  counted: number;
  /** Before the move: the rooms of the sprung traps, and 1 for each road that runs backwards. */
  sprung: number[];
  turned: Uint8Array;
  /** Where Steps weighs the move. */
  step?: number;
}

export interface Diagnosis {
  mistake: ModelledMistake;
  /** On the first case observed. */
  parting?: Parting;
}

export function checking(module: MainModule) {
  const { print, answer } = formats(module);
  const complete = (problem: CheckedProblem, bare: BareCase): TestCase => ({
    ...bare,
    input: print(bare.puzzle, problem),
    answer: answer(bare.puzzle, problem).judged as number,
  });
  const countCases = (problem: CheckedProblem, stage: CaseStage): number =>
    module.countCases(problem, STAGES.indexOf(stage));

  return {
    countCases,
    /** Up to `count` cases of a stage, from its case `first`. */
    testCases: (problem: CheckedProblem, stage: CaseStage, first: number, count: number, seed: number): TestCase[] =>
      Array.from({ length: Math.min(count, countCases(problem, stage) - first) }, (_, index) =>
        complete(problem, module.caseAt(problem, STAGES.indexOf(stage), first + index, seed)),
      ),
    /** A few cases on which no two known mistakes give the same outputs. */
    tellingCases: (problem: CheckedProblem): TestCase[] =>
      module.tellingCases(problem).map((bare) => complete(problem, bare)),
    /** The next smaller case that keeps the judge's promises. */
    smallerCase(problem: CheckedProblem, puzzle: Puzzle, cursor: ShrinkCursor): BareShrinkStep<TestCase> {
      const step = unwrap<BareShrinkStep>(module.smallerCase(problem, checked(puzzle), cursor));
      return { ...step, candidate: step.candidate && complete(problem, step.candidate) };
    },
    /** The known mistake that gives these outputs, if there is one. */
    diagnose: (problem: CheckedProblem, observations: Observation[]): Diagnosis | undefined =>
      unwrap<Diagnosis | undefined>(module.diagnose(problem, observations)),
  };
}
