// The last check. It outlives the tab's view, so that a learner can go to Steps and come back.
import { signal } from "@preact/signals";
import type { CheckedProblem } from "../engine/checking";
import { askLab } from "../engine/worker/client";
import type { CodeLanguage } from "./sandbox/protocol";
import { Sandbox } from "./sandbox/sandbox";
import { findCounterexample, type Progress, type Verdict } from "./search/find";
import type { Tools } from "./search/trial";

/** Cases pass by the thousand each second; the page need not show every one. */
const REPORT_MS = 60;

export interface Check {
  code: string;
  language: CodeLanguage;
  /** The problem that the learner had chosen when it began. */
  chosen?: CheckedProblem;
  seed: number;
  running: boolean;
  /** The share of the language that has been downloaded, until the first case. */
  loaded: number;
  progress?: Progress;
  /** A check that has ended with neither was stopped. */
  verdict?: Verdict;
  error?: unknown;
}

export const check = signal<Check | undefined>(undefined);

const sandboxes = { python: new Sandbox("python"), javascript: new Sandbox("javascript") };
let running: AbortController | undefined;

export const stopCheck = (): void => running?.abort();

type Request = Pick<Check, "code" | "language" | "chosen" | "seed">;

export async function startCheck({ code, language, chosen, seed }: Request): Promise<void> {
  if (check.peek()?.running) return;
  running = new AbortController();
  const { signal: stopped } = running;
  const sandbox = sandboxes[language];
  const tools: Tools = {
    ask: (name, args) => askLab(name, args, stopped),
    runSome: (jobs) => sandbox.runSome(jobs, stopped),
  };

  const state: Check = { code, language, chosen, seed, running: true, loaded: 0 };
  const publish = (): void => {
    check.value = { ...state };
  };
  publish();
  const reporter = setInterval(publish, REPORT_MS);
  try {
    await sandbox.start(stopped, (loaded) => Object.assign(state, { loaded }));
    state.loaded = 1;
    const onProgress = (progress: Progress): unknown => Object.assign(state, { progress });
    state.verdict = await findCounterexample(tools, { code, chosen, seed, onProgress });
  } catch (error) {
    if (!stopped.aborted) state.error = error;
  }
  clearInterval(reporter);
  state.running = false;
  publish();
}
