import type { CheckedProblem, Observation, TestCase } from "../../engine/checking";
import type { Lab } from "../../engine/lab";
import type { Job, TimedRun } from "../sandbox/protocol";

const MOST_JOBS = 50;

/** What a check works with. Either rejects once the check is stopped. */
export interface Tools {
  ask<Name extends keyof Lab>(name: Name, args: Parameters<Lab[Name]>): Promise<ReturnType<Lab[Name]>>;
  /** Runs the first job, and perhaps more. */
  runSome(jobs: Job[]): Promise<TimedRun[]>;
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
  run: TimedRun;
  right: boolean;
}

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

/** One program, and the way to hand it a case. */
export class Subject {
  readonly problem: CheckedProblem;

  constructor(
    readonly tools: Tools,
    readonly code: string,
    readonly convention: Convention,
  ) {
    this.problem = convention.problem;
  }

  async *testEach(cases: TestCase[], limitOf: (testCase: TestCase) => number): AsyncGenerator<Trial> {
    const { toArguments } = this.convention;
    const jobOf = (testCase: TestCase): Job => ({
      code: this.code,
      input: toArguments ? JSON.stringify(toArguments(testCase.input)) : testCase.input,
      call: toArguments !== undefined,
      limitMs: limitOf(testCase),
    });
    for (let done = 0; done < cases.length; ) {
      for (const run of await this.tools.runSome(cases.slice(done, done + MOST_JOBS).map(jobOf))) {
        const testCase = cases[done++];
        yield { testCase, run, right: observe({ testCase, run }).theirs === testCase.answer };
      }
    }
  }

  async test(testCase: TestCase, limitMs: number): Promise<Trial> {
    return (await this.testEach([testCase], () => limitMs).next()).value;
  }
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
