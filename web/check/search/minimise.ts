// From a first failure to the smallest one that can be found, and the outputs that a diagnosis needs.
import type { CheckedProblem, TestCase } from "../../engine/checking";
import { BUDGETS, LIMITS } from "./limits";
import { budget, knownCases, type Tester, type Tools, type Trial, timedOut } from "./trial";

const RANDOM_OBSERVATIONS = 150;

export interface Minimised {
  failure: Trial;
  /** Whether shrinking ran to its end. */
  minimal: boolean;
  /** On other tiny cases. */
  trials: Trial[];
}

export interface Subject {
  tools: Tools;
  problem: CheckedProblem;
  test: Tester;
}

function bySize({ bulk: a }: TestCase, { bulk: b }: TestCase): number {
  const differing = a.findIndex((measure, index) => measure !== b[index]);
  return differing < 0 ? 0 : a[differing] - b[differing];
}

/** Whether a trial fails in the way of the first. A brief limit's timeout proves nothing beside a wrong answer. */
const failsLike = (first: Trial, trial: Trial): boolean => !trial.right && timedOut(trial) === timedOut(first);

async function observeAround({ tools, problem, test }: Subject, first: Trial, limitMs: number): Promise<Trial[]> {
  const known = await knownCases(tools, problem);
  const random = await tools.ask("testCases", [problem, "tiny", 0, RANDOM_OBSERVATIONS, 0]);
  const inTime = budget(timedOut(first) ? BUDGETS.aroundTimeout : BUDGETS.observing);
  const knownInTime = budget(BUDGETS.observingKnown);
  const trials = new Map<string, Trial>();
  for (const testCase of [...known.sort(bySize), ...random]) {
    if (!(trials.size < known.length ? knownInTime() : inTime())) break;
    if (!trials.has(testCase.input)) trials.set(testCase.input, await test(testCase, limitMs));
  }
  return [...trials.values()];
}

async function shrink(
  { tools, problem, test }: Subject,
  first: Trial,
  limitMs: number,
): Promise<Omit<Minimised, "trials">> {
  const inTime = budget(timedOut(first) ? BUDGETS.aroundTimeout : BUDGETS.shrinking);
  // Lowering its times would turn a search that never ends into one that only just misses the brief limit.
  const shape = ({ bulk }: TestCase): string => bulk.slice(0, 3).join();
  let failure = first;
  let cursor = { edit: 0, tried: 0 };
  while (inTime()) {
    const step = await tools.ask("smallerCase", [problem, failure.testCase.puzzle, cursor]);
    if (step.minimal) return { failure, minimal: true };
    cursor = step.otherwise;
    if (!step.candidate || (timedOut(first) && shape(step.candidate) === shape(failure.testCase))) continue;
    const trial = await test(step.candidate, limitMs);
    // The browser's stack is to blame on anything but a tiny case.
    if (!failsLike(first, trial) || (trial.run.status === "exhausted" && !step.candidate.tiny)) continue;
    failure = trial;
    cursor = step.ifKept;
  }
  return { failure, minimal: false };
}

/** `usualMs` is how long the program takes on a case like the first. */
export async function minimise(subject: Subject, first: Trial, usualMs: number): Promise<Minimised> {
  // Each failure of this kind would cost a restart of the language.
  if (first.run.spent && timedOut(first)) return { failure: first, minimal: false, trials: [] };
  const limitMs = Math.max(LIMITS.brief, 5 * usualMs);
  const trials = await observeAround(subject, first, limitMs);
  // A wrong answer teaches more than a wait.
  const model = (timedOut(first) && trials.find((trial) => !trial.right && !timedOut(trial))) || first;
  const [smallest] = [model, ...trials.filter((trial) => failsLike(model, trial))].sort((a, b) =>
    bySize(a.testCase, b.testCase),
  );
  return {
    ...(await shrink(subject, smallest, limitMs)),
    trials: trials.filter((trial) => timedOut(model) || !timedOut(trial)),
  };
}
