// From a first failure to the smallest one that can be found, and the outputs that a diagnosis needs.
import type { TestCase } from "../../engine/checking";
import { BUDGETS, LIMITS } from "./limits";
import { budget, knownCases, type Subject, type Trial, timedOut } from "./trial";

const RANDOM_OBSERVATIONS = 150;

export interface Minimised {
  failure: Trial;
  /** Whether shrinking ran to its end. */
  minimal: boolean;
  /** On other tiny cases. */
  trials: Trial[];
}

function bySize({ bulk: a }: TestCase, { bulk: b }: TestCase): number {
  const differing = a.findIndex((measure, index) => measure !== b[index]);
  return differing < 0 ? 0 : a[differing] - b[differing];
}

/** Whether a trial fails in the way of the first. A brief limit's timeout proves nothing beside a wrong answer. */
const failsLike = (first: Trial, trial: Trial): boolean => !trial.right && timedOut(trial) === timedOut(first);

async function observeAround(subject: Subject, first: Trial, limitMs: number): Promise<Trial[]> {
  const { tools, problem } = subject;
  const known = await knownCases(tools, problem);
  const random = await tools.ask("testCases", [problem, "tiny", 0, RANDOM_OBSERVATIONS, 0]);
  const inTime = budget(timedOut(first) ? BUDGETS.aroundTimeout : BUDGETS.observing);
  const knownInTime = budget(BUDGETS.observingKnown);
  const distinct = new Map([...known.sort(bySize), ...random].map((testCase) => [testCase.input, testCase]));
  const trials: Trial[] = [];
  for await (const trial of subject.testEach([...distinct.values()], () => limitMs)) {
    if (!(trials.push(trial) < known.length ? knownInTime() : inTime())) break;
  }
  return trials;
}

async function shrink(subject: Subject, first: Trial, limitMs: number): Promise<Omit<Minimised, "trials">> {
  const inTime = budget(timedOut(first) ? BUDGETS.aroundTimeout : BUDGETS.shrinking);
  // Lowering its times would turn a search that never ends into one that only just misses the brief limit.
  const shape = ({ bulk }: TestCase): string => bulk.slice(0, 3).join();
  let failure = first;
  let cursor = { edit: 0, tried: 0 };
  while (inTime()) {
    const step = await subject.tools.ask("smallerCase", [subject.problem, failure.testCase.puzzle, cursor]);
    if (step.minimal) return { failure, minimal: true };
    cursor = step.otherwise;
    if (!step.candidate || (timedOut(first) && shape(step.candidate) === shape(failure.testCase))) continue;
    const trial = await subject.test(step.candidate, limitMs);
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
