import { useLayoutEffect, useState } from "preact/hooks";

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const eased = (share: number): number => share * share * (3 - 2 * share);

/** Runs from 0 to 1 each time `key` changes. It is 1 at once for an instant change, and under reduced motion. */
export function useProgress(key: unknown, milliseconds: number): number {
  const [run, setRun] = useState({ key, share: 1 });
  const instant = milliseconds <= 0 || prefersStillness();
  useLayoutEffect(() => {
    if (run.key === key) return;
    setRun({ key, share: instant ? 1 : 0 });
    if (instant) return;
    const began = performance.now();
    let request = requestAnimationFrame(function advance() {
      const share = Math.min(1, (performance.now() - began) / milliseconds);
      setRun({ key, share });
      if (share < 1) request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [key]);
  return run.key === key ? run.share : Number(instant);
}

/** What `value` was before it last changed. */
export function useEarlier<T>(value: T, key: unknown = value): T {
  const [memory] = useState({ key, earlier: value, latest: value });
  if (memory.key !== key) Object.assign(memory, { key, earlier: memory.latest });
  memory.latest = value;
  return memory.earlier;
}

/** Follows a whole number, gliding where it moves by one and jumping otherwise. */
export function useGlide(target: number, milliseconds: number): number {
  const from = useEarlier(target);
  const share = useProgress(target, Math.abs(target - from) === 1 ? milliseconds : 0);
  return from + (target - from) * share;
}
