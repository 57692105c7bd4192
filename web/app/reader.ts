import { batch, computed, effect, signal } from "@preact/signals";
import type { Drawing } from "../document/drawing";
import { looksStored, type Opened, type OpenOptions, openText } from "../document/open";
import { keepingPositions } from "../document/revise";
import type { Workspace } from "../document/workspace";

/** A text that was typed, pasted or dropped, and what came of it. */
export interface Reading {
  text: string;
  /** The drawing that the text gave, or left alone. */
  about: Drawing;
  cases?: Opened[];
  chosen?: number;
  error?: unknown;
}

/** Takes text into the workspace. */
export class Reader {
  #last = signal<Reading | undefined>(undefined);
  #running?: AbortController;

  /** The reading, for as long as the drawing has not moved on from it. */
  readonly reading = computed(() => {
    const last = this.#last.value;
    const { puzzle, problem, positions } = this.workspace.drawing.value;
    if (last?.about.puzzle !== puzzle || last.about.problem !== problem) return undefined;
    return last.cases && last.about.positions !== positions && looksStored(last.text) ? undefined : last;
  });

  constructor(private readonly workspace: Workspace) {
    // A text that gave a drawing returns with it on undo. One that gave none is dropped for good.
    effect(() => {
      if (this.reading.value || this.#last.peek()?.cases) return;
      this.#running?.abort();
      this.#last.value = undefined;
    });
  }

  /** Keystrokes that share a `burst` change the open drawing as one history entry. Any other text is a new drawing. */
  async read(text: string, options: OpenOptions & { burst?: unknown } = {}): Promise<void> {
    this.#running?.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const about = this.workspace.drawing.peek();
    const earlier = this.reading.peek();
    // The last error stays up meanwhile, so that it does not flicker with every key.
    this.#last.value = { text, about, error: text.trim() ? earlier?.error : undefined };
    if (!text.trim()) return;
    try {
      const cases = await openText(text, { prefer: about.problem, ...options, signal });
      const chosen = options.burst ? Math.min(earlier?.chosen ?? 0, cases.length - 1) : 0;
      this.#show({ text, about, cases, chosen }, options.burst);
    } catch (error) {
      if (!signal.aborted) this.#last.value = { text, about, error };
    }
  }

  choose(chosen: number): void {
    const reading = this.reading.peek();
    if (reading?.cases) this.#show({ ...reading, cases: reading.cases, chosen });
  }

  #show(reading: Reading & Required<Pick<Reading, "cases" | "chosen">>, burst?: unknown): void {
    const { workspace } = this;
    const previous = workspace.committed.peek();
    const { drawing } = reading.cases[reading.chosen];
    const id = burst && drawing.problem === previous.problem ? previous.id : Symbol();
    batch(() => {
      workspace.load({ ...keepingPositions(drawing, previous), id }, burst);
      this.#last.value = { ...reading, about: workspace.committed.peek() };
    });
  }
}
