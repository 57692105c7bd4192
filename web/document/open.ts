import type { FormatId } from "../engine/format-ids";
import { askCore } from "../engine/worker/client";
import type { Drawing } from "./drawing";

/** One case of a text, with the answer that came along with it. */
export interface Opened {
  drawing: Drawing;
  expected?: string;
}

export interface OpenOptions {
  /** Read the text as this, whatever else it fits. */
  format?: FormatId;
  /** Read the text as this if it fits. */
  prefer?: FormatId;
  signal?: AbortSignal;
}

/** Whether a text means to be in our format, whole or not. */
export const looksStored = (text: string): boolean => text.includes('"mazePlayground"');

/** Reads our own format or a judge's into valid drawings, or rejects with an InputError. */
export async function openText(text: string, { format, prefer, signal }: OpenOptions = {}): Promise<Opened[]> {
  if (looksStored(text)) {
    const drawing = (await import("./stored")).restore(text);
    await askCore("validate", [drawing.puzzle], signal);
    return [{ drawing }];
  }
  const cases = await (format ? askCore("parse", [text, { format }], signal) : askCore("read", [text, prefer], signal));
  return cases.map(({ format, puzzle, expected }) => ({ drawing: { problem: format, puzzle }, expected }));
}
