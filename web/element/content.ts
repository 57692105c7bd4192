// What an author writes between the element's tags.
import type { Caption } from "../player/options";

const CAPTION = "[data-step]";

/** Blog editors turn line ends into <br>, or each line into a paragraph. */
function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches(`${CAPTION}, button`)) return "";
  return [...node.childNodes].map(textOf).join("") + (node.matches("br, p, div") ? "\n" : "");
}

export const inputOf = (host: Element): string => textOf(host.querySelector("pre") ?? host);

export function captionsOf(host: Element): Caption[] {
  return [...host.querySelectorAll<HTMLElement>(CAPTION)]
    .map(({ dataset, textContent }) => ({ step: Number(dataset.step), text: textContent.replace(/\s+/g, " ").trim() }))
    .filter(({ step }) => Number.isInteger(step));
}
