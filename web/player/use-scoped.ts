import { useState } from "preact/hooks";

/** State that is forgotten as soon as anything in `scope` changes. */
export function useScoped<T>(scope: unknown[]): [T | undefined, (value: T | undefined) => void] {
  const [held, hold] = useState<{ scope: unknown[]; value?: T }>({ scope });
  if (held.scope.some((part, index) => !Object.is(part, scope[index]))) held.value = undefined;
  return [held.value, (value) => hold({ scope, value })];
}
