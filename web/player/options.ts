// What a link or an element's attributes may ask of the player. Light enough to load before the player itself.
export { ALGORITHMS, type Algorithm } from "../engine/algorithms";

export const PANELS = ["queue", "table", "cases", "code", "states", "compare"] as const;
export type Panel = (typeof PANELS)[number];

/** An author's words, shown from their step until the next caption's. Empty text ends the one before. */
export interface Caption {
  step: number;
  text: string;
}
