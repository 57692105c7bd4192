// How a drawing is shown. An element's attributes and a link's fragment use the same names and the same spellings.
import type { Language } from "../i18n/catalogue";
import { ALGORITHMS, type Algorithm, PANELS, type Panel } from "../player/options";

export const MODES = ["view", "edit", "steps", "walk"] as const;
export type Mode = (typeof MODES)[number];

export interface Settings {
  mode?: Mode;
  step?: number;
  algorithm?: Algorithm;
  panels?: Panel[];
  /** The first and the last step of a range that repeats. */
  loop?: [number, number];
  autoplay?: boolean;
  lang?: Language;
  theme?: "auto" | "light" | "dark";
}

const oneOf =
  <Choice extends string>(choices: readonly Choice[]) =>
  (text: string): Choice | undefined =>
    choices.find((choice) => choice === text);

/** Each gives nothing for a text that it cannot read. */
const READERS: { [Name in keyof Settings]-?: (text: string) => Settings[Name] | undefined } = {
  mode: oneOf(MODES),
  step: (text) => (/^\d{1,9}$/.test(text) ? Number(text) : undefined),
  algorithm: oneOf(ALGORITHMS),
  panels(text) {
    const named = (text.match(/[^\s,]+/g) ?? []).filter((name) => name !== "none").map(oneOf(PANELS));
    return named.every((panel) => panel !== undefined) ? named : undefined;
  },
  loop(text) {
    const [, from, to] = (/^(\d{1,9})-(\d{1,9})$/.exec(text) ?? []).map(Number);
    return from <= to ? [from, to] : undefined;
  },
  autoplay: (text) => text !== "false",
  lang: (text) => oneOf<Language>(["en", "ko"])(text.split("-")[0]),
  theme: oneOf(["auto", "light", "dark"]),
};

export const SETTING_NAMES = Object.keys(READERS) as (keyof Settings)[];

/** Leaves out what is absent or cannot be read. */
export function readSettings(textOf: (name: string) => string | null): Settings {
  const entries = SETTING_NAMES.map((name) => {
    const text = textOf(name);
    return [name, text === null ? undefined : READERS[name](text.trim().toLowerCase())];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** How much height these settings need. element.css has the lengths. */
export function sizeOf({ mode = "view", autoplay, panels }: Settings): "small" | "medium" | "large" {
  if (mode === "steps" && panels?.length !== 0) return "large";
  return mode === "view" && !autoplay ? "small" : "medium";
}
