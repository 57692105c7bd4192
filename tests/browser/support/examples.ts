import { readFileSync } from "node:fs";

/** The code blocks of one language in a page under docs/. */
export function examplesIn(page, language) {
  const blocks = readFileSync(`docs/${page}`, "utf8").matchAll(/^```(\w*)\n(.*?)^```/gms);
  const examples = [...blocks].filter(([, fence]) => fence === language).map(([, , code]) => code);
  if (examples.length === 0) throw new Error(`docs/${page} has no ${language} example`);
  return examples;
}
