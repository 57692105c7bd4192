/** Every colour of the product. The interface gets each as a CSS variable: `routeSoft` is `--route-soft`. */
export const LIGHT = {
  scheme: "light" as "light" | "dark",
  page: "#f4f5f8",
  surface: "#ffffff",
  sunken: "#eef0f4",
  border: "#dcdfe6",
  text: "#1b2030",
  muted: "#5b6377",
  /** Behind the picture. */
  canvas: "#fbfbfd",
  route: "#2757e0",
  routeSoft: "#e4ebff",
  trap: "#b8480a",
  trapSoft: "#ffead9",
  /** Text on a route or trap fill. */
  onAccent: "#ffffff",
  road: "#8a92a5",
  good: "#15753f",
  bad: "#c22a2a",
  open: "#ffffff",
  wall: "#272d3f",
  gridLine: "#dfe2ea",
  /** White rooms stay light in the dark theme, so what is drawn on them has its own two accents. */
  gridRoute: "#2757e0",
  gridTrap: "#d9590f",
};

export type Theme = typeof LIGHT;

export const DARK: Theme = {
  scheme: "dark",
  page: "#12141b",
  surface: "#1b1e28",
  sunken: "#262a37",
  border: "#333849",
  text: "#e9ebf2",
  muted: "#a0a7ba",
  canvas: "#171a22",
  route: "#86a8ff",
  routeSoft: "#233157",
  trap: "#ffa866",
  trapSoft: "#452a16",
  onAccent: "#10131b",
  road: "#727b92",
  good: "#6fd69a",
  bad: "#ff9191",
  open: "#c9ceda",
  wall: "#12151d",
  gridLine: "#4a5064",
  gridRoute: "#2450d6",
  gridTrap: "#d9590f",
};

/** Text on an open cell, and on a wall, in either theme. */
export const INK = "#1b2030";
export const PAPER = "#ffffff";

export const FONT = 'system-ui, -apple-system, "Segoe UI", "Apple SD Gothic Neo", "Malgun Gothic", sans-serif';

export function cssVariables(theme: Theme): Record<string, string> {
  const cssName = (name: string): string => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
  return Object.fromEntries(Object.entries({ ...theme, font: FONT }).map(([name, value]) => [cssName(name), value]));
}
