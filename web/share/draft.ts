// What the author has chosen in the Share dialog, and what of it each destination carries.
import type { Drawing } from "../document/drawing";
import type { Language } from "../i18n/words";
import type { Algorithm, Caption, Panel } from "../player/options";
import type { PictureFormat } from "./pictures/export";
import type { Mode } from "./settings";
import type { Shared } from "./shared";

export const DESTINATIONS = ["link", "picture", "element", "iframe", "file"] as const;
export type Destination = (typeof DESTINATIONS)[number];

export interface Draft {
  destination: Destination;
  format: PictureFormat;
  mode: Mode;
  algorithm?: Algorithm;
  step: number;
  lastStep: number;
  loops: boolean;
  autoplay: boolean;
  panels: Panel[];
  lang: Language;
  theme: "auto" | "light" | "dark";
  title: string;
  captions: Caption[];
}

/** The first is also what stands in for a mode that the destination lacks. */
export function modesOf(destination: Destination): Mode[] {
  if (destination === "picture") return ["view", "steps"];
  return destination === "link" ? ["view", "steps", "walk"] : ["view", "edit", "steps", "walk"];
}

export const modeOf = ({ destination, mode }: Draft): Mode => (modesOf(destination).includes(mode) ? mode : "view");

export const hasRange = ({ destination, format, loops }: Draft): boolean =>
  destination === "picture" ? format === "gif" : destination !== "link" && loops;

export function sharedOf(drawing: Drawing, draft: Draft): Shared {
  const { destination, step, algorithm, panels, lang, theme } = draft;
  const mode = modeOf(draft);
  const place = { drawing, mode, ...(mode === "steps" && { step, algorithm }) };
  if (destination === "link") return place;

  const dressed = { ...place, lang, theme, title: draft.title.trim() };
  if (mode !== "steps") return { ...dressed, autoplay: mode === "view" && draft.autoplay };
  const captions = [...draft.captions].sort((a, b) => a.step - b.step);
  const loop: Shared["loop"] = hasRange(draft) ? [step, Math.max(step, draft.lastStep)] : undefined;
  return { ...dressed, panels, captions, loop, autoplay: draft.autoplay };
}
