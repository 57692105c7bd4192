// Looks for a case on which a program goes wrong.
import {
  type CaseStage,
  type CheckedProblem,
  type ModelledMistake,
  type Parting,
  STAGES,
  type TestCase,
} from "../../engine/checking";
import type { Route } from "../../engine/puzzle";
import { findConvention, type Unrunnable } from "./convention";
import { BUDGETS, LIMITS } from "./limits";
import { type Minimised, minimise } from "./minimise";
import { budget, observe, Subject, type Tools, type Trial, timedOut } from "./trial";

const BATCHES: Record<CaseStage, number> = { samples: 100, tricky: 100, tiny: 50, medium: 10, large: 1 };

const FEWEST_OBSERVATIONS = 8;

export type Mistake = ModelledMistake | "dict-in-heap";

export interface Progress {
  problem: CheckedProblem;
  /** Whether the program's `solution` is called, or else it gets a standard input. */
  call: boolean;
  stage: CaseStage;
  shrinking: boolean;
  /** For each stage begun. */
  tallies: Partial<Record<CaseStage, { passed: number; total: number }>>;
}

export interface Failed {
  kind: "failed";
  problem: CheckedProblem;
  failure: Trial;
  minimal: boolean;
  route: Route;
  mistake?: Mistake;
  parting?: Parting;
}

export interface Passed {
  kind: "passed";
  cases: number;
  /** A large case on which time or stack ran out. That is advice, not a failure. */
  unfinished?: Trial;
  slowestMs: number;
}

export type Verdict = Failed | Passed | Unrunnable;

export interface Request {
  code: string;
  /** The problem that the learner is known to be working on, if any. */
  chosen?: CheckedProblem;
  seed: number;
  onProgress(progress: Progress): void;
}

type Named = Pick<Failed, "mistake" | "parting">;

async function diagnose({ tools, problem }: Subject, failure: Trial, trials: Trial[]): Promise<Named | undefined> {
  if (/not supported between instances of 'dict'/.test(failure.run.message ?? "")) return { mistake: "dict-in-heap" };
  // A few outputs, or silence alone, resemble too many things.
  if (trials.length < FEWEST_OBSERVATIONS || (timedOut(failure) && !trials.some(({ right }) => right)))
    return undefined;
  const others = trials.filter(({ testCase }) => testCase.input !== failure.testCase.input);
  return tools.ask("diagnose", [problem, [failure, ...others].map(observe)]);
}

async function explain(subject: Subject, { failure, minimal, trials }: Minimised): Promise<Failed> {
  const { tools, problem } = subject;
  const { puzzle } = failure.testCase;
  const diagnosis = await diagnose(subject, failure, trials);
  const route = diagnosis?.parting?.best ?? ((await tools.ask("solve", [puzzle])) as Route);
  return { kind: "failed", problem, failure, minimal, route, ...diagnosis };
}

class Search {
  readonly #passed: Passed = { kind: "passed", cases: 0, slowestMs: 0 };
  #tinyLimitMs = LIMITS.suspicious;
  /** The quickest and the slowest right answers on tiny cases. */
  #usualMs?: number;
  #slowestTinyMs = 0;

  constructor(
    readonly subject: Subject,
    readonly progress: Progress,
    readonly request: Request,
  ) {}

  #report(changes: Partial<Progress> = {}): void {
    this.request.onProgress({ ...Object.assign(this.progress, changes) });
  }

  #notePace({ run }: Trial): void {
    this.#usualMs = Math.min(this.#usualMs ?? Infinity, run.ms);
    this.#slowestTinyMs = Math.max(this.#slowestTinyMs, run.ms);
  }

  /** Runs the cases again with patience. The first that fails even so is returned. */
  async #confirm(suspects: Trial[], answersSome: boolean): Promise<Trial | undefined> {
    const limitMs = answersSome ? Math.max(LIMITS.endless, 10 * this.#slowestTinyMs) : LIMITS.silent;
    for (const { testCase } of new Set(suspects)) {
      const trial = await this.subject.test(testCase, limitMs);
      if (!trial.right) return trial;
      this.#notePace(trial);
    }
    this.#tinyLimitMs = Math.max(this.#tinyLimitMs, 4 * this.#slowestTinyMs);
    return undefined;
  }

  /** Undefined where the program was only slow. */
  async #investigate(first: Trial): Promise<Failed | undefined> {
    this.#report({ shrinking: true });
    const found = await minimise(this.subject, first, timedOut(first) ? (this.#usualMs ?? 0) : first.run.ms);
    if (!timedOut(found.failure)) return explain(this.subject, found);
    const answersSome = this.#usualMs !== undefined || found.trials.some((trial) => trial.right);
    const failure = await this.#confirm([found.failure, first], answersSome);
    if (!failure) return undefined;
    if (!timedOut(failure)) return this.#investigate(failure);
    return explain(this.subject, { ...found, failure, minimal: found.minimal && failure.testCase !== first.testCase });
  }

  async *#trialsOf(stage: CaseStage): AsyncGenerator<Trial> {
    const { tools, problem } = this.subject;
    const limitOf = ({ tiny }: TestCase): number => (tiny ? this.#tinyLimitMs : LIMITS.large);
    for (let first = 0; ; first += BATCHES[stage]) {
      const cases = await tools.ask("testCases", [problem, stage, first, BATCHES[stage], this.request.seed]);
      if (cases.length === 0) return;
      for await (const trial of this.subject.testEach(cases, limitOf)) {
        // A program that is usually quick has more likely met a busy moment than an endless loop.
        const doubtful = timedOut(trial) && trial.testCase.tiny && !trial.run.spent && this.#usualMs !== undefined;
        yield doubtful ? await this.subject.test(trial.testCase, this.#tinyLimitMs) : trial;
      }
    }
  }

  async #tryStage(stage: CaseStage): Promise<Failed | Unrunnable | undefined> {
    const { tools, problem } = this.subject;
    const tally = { passed: 0, total: await tools.ask("countCases", [problem, stage]) };
    this.#report({ stage, tallies: { ...this.progress.tallies, [stage]: tally } });
    const inTime = budget(BUDGETS[stage]);
    for await (const trial of this.#trialsOf(stage)) {
      const { testCase, run } = trial;
      if (run.status === "unsupported") return { kind: "unrunnable", why: run.status, run };
      if (!testCase.tiny && (run.status === "timeout" || run.status === "exhausted")) {
        this.#passed.unfinished ??= trial;
        // The cases only get harder.
        if (run.status === "timeout") break;
        continue;
      }
      const failed = trial.right ? undefined : await this.#investigate(trial);
      if (failed) return failed;
      if (trial.right && testCase.tiny) this.#notePace(trial);
      this.#passed.slowestMs = Math.max(this.#passed.slowestMs, trial.run.ms);
      this.#passed.cases++;
      tally.passed++;
      this.#report({ shrinking: false });
      if (!inTime()) break;
    }
    return undefined;
  }

  async run(): Promise<Verdict> {
    for (const stage of STAGES) {
      const verdict = await this.#tryStage(stage);
      if (verdict) return verdict;
    }
    return this.#passed;
  }
}

export async function findCounterexample(tools: Tools, request: Request): Promise<Verdict> {
  const convention = await findConvention(tools, request.code, request.chosen);
  if ("kind" in convention) return convention;
  const { problem, toArguments } = convention;
  const subject = new Subject(tools, request.code, convention);
  const call = toArguments !== undefined;
  return new Search(subject, { problem, call, stage: "samples", shrinking: false, tallies: {} }, request).run();
}
