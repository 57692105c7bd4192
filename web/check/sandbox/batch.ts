import type { Job, Runner, TimedRun } from "./protocol";

/** No further job of a batch is begun after this long. */
export const BATCH_MS = 40;

/** Runs the first job, and as many more as a moment allows. A tiny case takes less time than a message does. */
export async function runSome(runner: Runner, jobs: Job[]): Promise<TimedRun[]> {
  const runs: TimedRun[] = [];
  const end = performance.now() + BATCH_MS;
  for (const job of jobs) {
    const started = performance.now();
    const run = await runner(job);
    runs.push({ ...run, ms: performance.now() - started });
    if (run.spent || performance.now() > end) break;
  }
  return runs;
}
