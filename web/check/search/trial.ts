import type { CheckedProblem, Observation, TestCase } from "../../engine/checking";
import type { Lab } from "../../engine/lab";
import type { Job, Run } from "../sandbox/protocol";

/** What a check works with. Either rejects once the check is stopped. */
export interface Tools {
  ask<Name extends keyof Lab>(name: Name, args: Parameters<Lab[Name]>): Promise<ReturnType<Lab[Name]>>;
  run(job: Job): Promise<Run>;
}

/** How a problem's cases are handed to a program. */
export interface Convention {
  problem: CheckedProblem;
  /** Turns the judge's input into the arguments of `solution`. Without it, that text is the standard input. */
  toArguments?: (input: string) => unknown[];
}

/** One run on one case. */
export interface Trial {
  testCase: TestCase;
  run: Run;
  right: boolean;
  ms: number;
}

export type Tester = (testCase: TestCase, limitMs: number) => Promise<Trial>;

/** An output as the whole number that it states, if it states one and no more. */
export function readAnswer(output: string): number | "none" {
  return /^-?\d{1,15}$/.test(output.trim()) ? Number(output) : "none";
}

export function observe({ testCase, run }: Pick<Trial, "testCase" | "run">): Observation {
  const { puzzle } = testCase;
  if (run.status === "timeout") return { puzzle, theirs: "timeout" };
  return { puzzle, theirs: run.status === "done" ? readAnswer(run.output) : "none" };
}

export const timedOut = ({ run }: Trial): boolean => run.status === "timeout";

export function testerFor(tools: Tools, code: string, { toArguments }: Convention): Tester {
  return async (testCase, limitMs) => {
    const input = toArguments ? JSON.stringify(toArguments(testCase.input)) : testCase.input;
    const started = performance.now();
    const run = await tools.run({ code, input, call: toArguments !== undefined, limitMs });
    const right = observe({ testCase, run }).theirs === testCase.answer;
    return { testCase, run, right, ms: Math.min(performance.now() - started, limitMs) };
  };
}

/** The samples, then the tricky cases. */
export async function knownCases({ ask }: Tools, problem: CheckedProblem): Promise<TestCase[]> {
  const all = (stage: "samples" | "tricky"): Promise<TestCase[]> => ask("testCases", [problem, stage, 0, Infinity, 0]);
  return [...(await all("samples")), ...(await all("tricky"))];
}

/** A function that is true until `ms` have passed. */
export function budget(ms: number): () => boolean {
  const end = performance.now() + ms;
  return () => performance.now() < end;
}
