import type { Drawing } from "../document/drawing";
import type { Caption } from "../player/options";
import { type Mode, SETTING_NAMES, type Settings } from "./settings";

/** A drawing with its author's words. */
export interface Exhibit {
  drawing: Drawing;
  title?: string;
  captions?: Caption[];
}

/** All that a link, a snippet or an exported file carries. */
export interface Shared extends Exhibit, Settings {
  mode: Mode;
}

/** Names and texts, as `readSettings` reads them. What would only repeat a default is left out. */
export function writeSettings(settings: Settings): [string, string][] {
  const { mode, step, algorithm, panels, loop, autoplay, lang, theme } = settings;
  const texts: Record<keyof Settings, string | undefined> = {
    mode: mode === "view" ? undefined : mode,
    step: step ? String(step) : undefined,
    algorithm,
    panels: panels && (panels.join(",") || "none"),
    loop: loop?.join("-"),
    autoplay: autoplay ? "" : undefined,
    lang,
    theme: theme === "auto" ? undefined : theme,
  };
  return SETTING_NAMES.flatMap((name) => (texts[name] === undefined ? [] : [[name, texts[name]]]));
}
