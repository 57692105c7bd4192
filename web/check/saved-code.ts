// The learner's code stays in this browser. It is no part of a drawing, so no link or export can carry it.
import { signal } from "@preact/signals";

const KEY = "maze-playground:solution";

function load(): string {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

export const code = signal(load());

/** True while the browser refuses to keep it. */
export const unsaved = signal(false);

export function setCode(text: string): void {
  code.value = text;
  try {
    localStorage.setItem(KEY, text);
    unsaved.value = false;
  } catch {
    unsaved.value = true;
  }
}
