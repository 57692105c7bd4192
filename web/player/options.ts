// What a link or an element's attributes may ask of the player. Light enough to load before the player itself.
export { ALGORITHMS, type Algorithm } from "../engine/algorithms";

export const PANELS = ["queue", "table", "cases", "code", "states", "compare"] as const;
export type Panel = (typeof PANELS)[number];

/** An author's words, shown from their step until the next caption's. Empty text ends the one before. */
export interface Caption {
  step: number;
  text: string;
}

export function captionAt(captions: readonly Caption[], step: number): string {
  const begun = captions.filter((caption) => caption.step <= step);
  return begun.sort((a, b) => a.step - b.step).at(-1)?.text ?? "";
}
