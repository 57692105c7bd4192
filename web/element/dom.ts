export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Outlines in a box of 24. The icon library needs Preact, which comes after the first picture. */
const ICONS = {
  replay: "M7 4l13 8-13 8z",
  reset: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 3.5v5h5",
  open: "M14 4h6v6M20 4l-9 9M18 14v4a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2h4",
};

export function iconControl<Tag extends "button" | "a">(
  tag: Tag,
  icon: keyof typeof ICONS,
): HTMLElementTagNameMap[Tag] {
  const [svg, path] = ["svg", "path"].map((name) => document.createElementNS("http://www.w3.org/2000/svg", name));
  svg.setAttribute("viewBox", "0 0 24 24");
  path.setAttribute("d", ICONS[icon]);
  svg.append(path);
  return make(tag, { class: "button quiet icon-only" }, svg);
}

/** A piece of an element, and the effects that keep it up to date. */
export interface Part {
  node: HTMLElement;
  effects: (() => void)[];
}
