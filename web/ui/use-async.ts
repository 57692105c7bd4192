import { useEffect, useState } from "preact/hooks";

export interface Outcome<T> {
  value?: T;
  error?: unknown;
  /** While a run is under way, the value of the one before, for what should not flicker. */
  last?: T;
}

/** Runs `work` whenever `inputs` change, aborting the last run. An outcome is returned only for the inputs it had. */
export function useAsync<T>(work: (signal: AbortSignal) => Promise<T> | undefined, inputs: unknown[]): Outcome<T> {
  const [last, setLast] = useState<Outcome<T> & { inputs?: unknown[] }>({});
  useEffect(() => {
    const running = new AbortController();
    const finish = (outcome: Outcome<T>): void => {
      if (!running.signal.aborted) setLast({ ...outcome, inputs });
    };
    work(running.signal)?.then(
      (value) => finish({ value }),
      (error: unknown) => finish({ error }),
    );
    return () => running.abort();
  }, inputs);
  return last.inputs?.every((input, index) => Object.is(input, inputs[index])) ? last : { last: last.value };
}
