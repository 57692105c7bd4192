import { batch, signal } from "@preact/signals";
import type { Drawing } from "../document/drawing";
import { openText } from "../document/open";
import { Workspace } from "../document/workspace";
import type { FormatId } from "../engine/format-ids";
import type { Algorithm } from "../player/options";
import type { Shared } from "../share/shared";

/** Where an element's drawing comes from. */
export interface Source {
  text: string;
  format?: FormatId;
  link?: string;
}

export type Presentation = Partial<Omit<Shared, "drawing">>;

async function read({ text, format, link }: Source, signal: AbortSignal): Promise<Presentation & { drawing: Drawing }> {
  if (link !== undefined) return (await import("../share/link")).readLink(link);
  return { drawing: (await openText(text, { format, signal }))[0].drawing };
}

/** One element's state: what its author asked for, and where its reader has got to. */
export class Showing {
  readonly presentation = signal<Presentation>({});
  readonly workspace = signal<Workspace | undefined>(undefined);
  readonly failure = signal<unknown>(undefined);
  readonly step = signal(0);
  readonly algorithm = signal<Algorithm | undefined>(undefined);
  #asked: Presentation = {};
  #opened?: Presentation & { drawing: Drawing };
  #source?: Source;
  #reading?: AbortController;

  /** What the element itself says wins over what its link says. */
  present(asked: Presentation = this.#asked): void {
    this.#asked = asked;
    const [before, now] = [this.presentation.peek(), { ...this.#opened, ...asked }];
    // An array that says the same stays the same one, so that the player does not start over.
    for (const name of ["panels", "loop", "captions"] as const) {
      if (JSON.stringify(now[name]) === JSON.stringify(before[name])) Object.assign(now, { [name]: before[name] });
    }
    batch(() => {
      this.presentation.value = now;
      if (now.step !== before.step) this.#rewind();
      if (now.algorithm !== before.algorithm) this.algorithm.value = now.algorithm;
    });
  }

  /** Does nothing if the source is the one on show. */
  async open(source: Source): Promise<void> {
    const last = this.#source;
    if (last?.text === source.text && last.format === source.format && last.link === source.link) return;
    this.close();
    this.#source = source;
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    try {
      const opened = await read(source, signal);
      if (signal.aborted) return;
      this.#opened = opened;
      this.present();
      this.reset();
    } catch (error) {
      if (!signal.aborted) this.failure.value = error;
    }
  }

  reset(): void {
    batch(() => {
      this.workspace.peek()?.close();
      this.workspace.value = this.#opened && new Workspace(this.#opened.drawing);
      this.algorithm.value = this.presentation.peek().algorithm;
      this.#rewind();
    });
  }

  close(): void {
    this.#reading?.abort();
    this.#source = this.#opened = this.failure.value = undefined;
    this.reset();
  }

  #rewind(): void {
    const { step, loop } = this.presentation.peek();
    this.step.value = step ?? loop?.[0] ?? 0;
  }
}

/** What the parts of an element get once it has a drawing. */
export interface OpenedProps {
  showing: Showing;
  workspace: Workspace;
  playground?: string;
}

export interface ViewProps extends OpenedProps {
  /** Goes back to the still picture. */
  onClose: () => void;
}
