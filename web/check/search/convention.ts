// Works out which problem a program is for and how it takes its input, by running it. Judging it as something else
// would accuse correct code.
import type { CheckedProblem } from "../../engine/checking";
import type { Run } from "../sandbox/protocol";
import { LIMITS } from "./limits";
import { type Convention, knownCases, observe, Subject, type Tools, timedOut } from "./trial";

const TRAP_ARGUMENTS = 5;
const TRAP_CALL: Convention = { problem: "programmers-81304", toArguments: (input) => JSON.parse(`[${input}]`) };
const TRAP_STDIN: Convention = { problem: "programmers-81304" };
const GRID_STDIN: Convention = { problem: "boj-2665" };

/** No judge calls a function for the grid, so people write theirs in several ways. */
function gridCalls(count: number): Convention[] {
  const rowForms: ((row: string) => unknown)[] = [(row) => [...row].map(Number), (row) => row];
  return rowForms.map((toRow) => ({
    problem: "boj-2665",
    toArguments(input) {
      const [size, ...rows] = input.trim().split("\n");
      return [Number(size), rows.map(toRow)].slice(-count);
    },
  }));
}

export interface Unrunnable {
  kind: "unrunnable";
  /** "no-entry" neither defines `solution` nor reads an input; "unrecognised" does, but for neither problem. */
  why: "invalid" | "unsupported" | "no-entry" | "unrecognised";
  run: Run;
}

interface Fit {
  convention: Convention;
  /** How many of the known cases were answered rightly, and with any number. */
  right: number;
  answered: number;
  passesSample: boolean;
}

async function measureFit(tools: Tools, code: string, convention: Convention): Promise<Fit> {
  const subject = new Subject(tools, code, convention);
  const cases = await knownCases(tools, convention.problem);
  const fit = { convention, right: 0, answered: 0, passesSample: false };
  // The smallest first, since the first that takes too long ends this.
  for (const testCase of cases.toSorted((a, b) => a.bulk[0] - b.bulk[0])) {
    const trial = await subject.test(testCase, fit.answered > 0 ? LIMITS.suspicious : LIMITS.silent);
    if (timedOut(trial)) break;
    if (trial.right) fit.right++;
    if (observe(trial).theirs !== "none") fit.answered++;
    if (testCase === cases[0]) fit.passesSample = trial.right;
  }
  return fit;
}

/** Runs the program as a script on the grid's sample, to see whether it reads and what it defines. */
async function firstRun(tools: Tools, code: string): Promise<Run> {
  const [sample] = await knownCases(tools, GRID_STDIN.problem);
  const subject = new Subject(tools, code, GRID_STDIN);
  const { run } = await subject.test(sample, LIMITS.suspicious);
  const toldNothing = run.status === "timeout" && !run.readInput && !run.arity;
  return toldNothing ? (await subject.test(sample, LIMITS.loading)).run : run;
}

/** `chosen` is the problem that the learner is known to be working on, if any. */
export async function findConvention(
  tools: Tools,
  code: string,
  chosen: CheckedProblem | undefined,
): Promise<Convention | Unrunnable> {
  const run = await firstRun(tools, code);
  const unrunnable = (why: Unrunnable["why"]): Unrunnable => ({ kind: "unrunnable", why, run });
  const takes = (count: number): boolean => run.arity !== undefined && run.arity[0] <= count && count <= run.arity[1];
  // A module that only the program's own tests use is not needed.
  if (run.status === "invalid" || (run.status === "unsupported" && !takes(TRAP_ARGUMENTS)))
    return unrunnable(run.status);
  const usual = [TRAP_CALL, GRID_STDIN].find(({ problem }) => problem === chosen);

  let candidates: Convention[];
  if (run.readInput) {
    if (usual === GRID_STDIN && !takes(TRAP_ARGUMENTS)) return usual;
    candidates = takes(TRAP_ARGUMENTS) ? [TRAP_CALL, GRID_STDIN] : [GRID_STDIN, TRAP_STDIN];
  } else if (takes(TRAP_ARGUMENTS)) {
    return TRAP_CALL;
  } else if (takes(1) || takes(2)) {
    candidates = [1, 2].filter(takes).flatMap(gridCalls);
  } else {
    const didSomething = run.arity || run.status !== "done" || (usual === GRID_STDIN && run.output !== "");
    if (!didSomething) return unrunnable("no-entry");
    return usual ?? unrunnable("unrecognised");
  }

  const fits: Fit[] = [];
  for (const candidate of candidates) fits.push(await measureFit(tools, code, candidate));
  const [{ convention, answered, passesSample }] = fits.sort((a, b) => b.right - a.right || b.answered - a.answered);
  // Code for another problem may give numbers too, so a mere guess must also pass the sample.
  const likely = convention.problem === chosen || (chosen !== undefined && convention === GRID_STDIN);
  const recognised = convention === TRAP_CALL || passesSample || (likely && answered > 0);
  return recognised ? convention : unrunnable("unrecognised");
}
