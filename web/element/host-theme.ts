// The host page's colours, read from CSS so that any way of writing a colour works and a change is noticed.
import { signal } from "@preact/signals-core";
import { isDark, mix, type Pixel, toHex, toPixel } from "../render/colour";
import { DARK, LIGHT, type Theme } from "../render/theme";
import type { Settings } from "../share/settings";
import { make } from "./dom";

/** Each may be set as `--maze-NAME`. */
const CUSTOM = ["route", "trap", "wall", "open", "surface", "canvas", "text", "border"] as const;

type HostColours = Partial<Record<(typeof CUSTOM)[number] | "inherited", Pixel>>;

let swatch: OffscreenCanvasRenderingContext2D | null;

/** Nothing for a colour that is mostly transparent, which is what a probe has when its property is not set. */
function pixelOf(colour: string): Pixel | undefined {
  swatch ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!swatch || !colour) return undefined;
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = colour;
  swatch.fillRect(0, 0, 1, 1);
  const { data } = swatch.getImageData(0, 0, 1, 1);
  return data[3] > 100 ? new Uint32Array(data.buffer)[0] : undefined;
}

export function themeOf({ inherited, ...custom }: HostColours, choice: Settings["theme"] = "auto"): Theme {
  // Light text means a dark page.
  const dark = choice === "auto" ? inherited !== undefined && !isDark(inherited) : choice === "dark";
  const theme = { ...(dark ? DARK : LIGHT) };
  for (const name of CUSTOM) if (custom[name] !== undefined) theme[name] = toHex(custom[name]);
  const tint = (colour: string, share: number): string => toHex(mix(toPixel(theme.surface), toPixel(colour), share));
  if (custom.route) {
    Object.assign(theme, { gridRoute: theme.route, routeSoft: tint(theme.route, 0.16) });
    theme.onAccent = (isDark(custom.route) ? LIGHT : DARK).onAccent;
  }
  if (custom.trap) Object.assign(theme, { gridTrap: theme.trap, trapSoft: tint(theme.trap, 0.16) });
  if (custom.surface || custom.text)
    Object.assign(theme, { sunken: tint(theme.text, 0.07), muted: tint(theme.text, 0.72) });
  if (custom.surface && !custom.canvas) theme.canvas = theme.surface;
  return theme;
}

/** Unseen probes, to be put where they inherit from the element, and what they find there once told to `read`. */
export function hostColours() {
  const colours = signal<HostColours>({});
  const probes = [...CUSTOM, "inherited"].map((name) => ({ name, probe: make("i") }));
  CUSTOM.forEach((name, index) => {
    probes[index].probe.style.color = `var(--maze-${name}, transparent)`;
  });
  function read(): void {
    colours.value = Object.fromEntries(probes.map(({ name, probe }) => [name, pixelOf(getComputedStyle(probe).color)]));
  }
  const holder = make("div", { class: "probes" }, ...probes.map(({ probe }) => probe));
  holder.ontransitionend = read;
  return { holder, colours, read };
}
