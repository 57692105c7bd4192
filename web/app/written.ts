import { useLayoutEffect, useState } from "preact/hooks";
import { type Drawing, sizeOf } from "../document/drawing";
import { store } from "../document/stored";
import { InputError } from "../engine/input-error";
import { askCore } from "../engine/worker/client";

/** Refilling a text box with more than this would be felt. */
export const LONGEST_SHOWN = 100_000;

/** Up to this size the text follows a gesture as it moves; past it, when it ends. */
export const LARGEST_FOLLOWED = 5_000;

export interface Written {
  drawing: Drawing;
  text: string;
  /** Why the text is in our own format instead of the judge's. */
  unfit?: InputError;
}

async function write(drawing: Drawing, signal: AbortSignal): Promise<Written> {
  // A long text is only summed up, so it can wait for the hand to rest.
  if (sizeOf(drawing.puzzle) > LONGEST_SHOWN) await new Promise((resolve) => setTimeout(resolve, 300));
  try {
    return { drawing, text: await askCore("print", [drawing.puzzle, drawing.problem], signal) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { drawing, text: store(drawing), unfit: error };
  }
}

/** The drawing as text. For the moment that writing takes, this is still the last drawing's. */
export function useWritten(drawing: Drawing, wanted: boolean): Written | undefined {
  const [written, setWritten] = useState<Written>();
  useLayoutEffect(() => {
    if (!wanted) return setWritten(undefined);
    const running = new AbortController();
    write(drawing, running.signal).then(setWritten, () => running.signal.aborted || setWritten(undefined));
    return () => running.abort();
  }, [drawing.puzzle, drawing.problem, written?.unfit ? drawing.positions : undefined, wanted]);
  return wanted ? written : undefined;
}
