import { batch, computed, signal } from "@preact/signals-core";
import { type Drawing, needsPlacing } from "../document/drawing";
import { openText } from "../document/open";
import { type Solved, Solver } from "../document/solved";
import type { Workspace } from "../document/workspace";
import type { FormatId } from "../engine/format-ids";
import type { Language } from "../i18n/catalogue";
import type { Algorithm } from "../player/options";
import type { Shared } from "../share/shared";

/** Where an element's drawing comes from. */
export interface Source {
  text: string;
  format?: FormatId;
  link?: string;
}

export type Presentation = Partial<Omit<Shared, "drawing">>;

interface Opened extends Presentation {
  drawing: Drawing;
  /** A large graph as it was read, while `drawing` has only a first guess at its layout. */
  unplaced?: Drawing;
}

/** A drawing from when it is opened or reset. It gets a workspace only to be edited, or to finish its layout. */
export interface Session {
  solver: Solver;
  workspace?: Workspace;
  unplaced?: Drawing;
}

async function read({ text, format, link }: Source, signal: AbortSignal): Promise<Opened> {
  const opened =
    link === undefined
      ? { drawing: (await openText(text, { format, signal }))[0].drawing }
      : await (await import("../share/link")).readLink(link);
  const { drawing } = opened;
  if (!needsPlacing(drawing)) return opened;
  const { placed, refine } = await import("../document/layout");
  return { ...opened, drawing: placed(drawing), unplaced: refine(drawing).next().done ? undefined : drawing };
}

/** One element's state: what its author asked for, and where its reader has got to. */
export class Showing {
  readonly presentation = signal<Presentation>({});
  readonly hostLanguage = signal<Language>("en");
  readonly language = computed(() => this.presentation.value.lang ?? this.hostLanguage.value);
  readonly playground = signal<string | undefined>(undefined);
  readonly session = signal<Session | undefined>(undefined);
  readonly solved = computed(() => this.session.value?.solver.solved.value);
  readonly failure = signal<unknown>(undefined);
  readonly step = signal(0);
  readonly algorithm = signal<Algorithm | undefined>(undefined);
  readonly replaying = signal(false);
  /** Whether it has been well on screen, which is what autoplay waits for. */
  readonly seen = signal(false);
  /** Counts the resets, each of which starts the views afresh. */
  readonly resets = signal(0);
  #asked: Presentation = {};
  #opened?: Opened;
  #source?: Source;
  #reading?: AbortController;

  /** What the element itself says wins over what its link says. */
  present(asked: Presentation = this.#asked): void {
    this.#asked = asked;
    const [before, now] = [this.presentation.peek(), { ...this.#opened, ...asked }];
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

  /** Hands the drawing over to a workspace, unless it has one. The answer stays on show. */
  adopt(Kind: typeof Workspace): void {
    const [session, solved] = [this.session.peek(), this.solved.peek()];
    if (!session || !solved || session.workspace) return;
    const workspace = new Kind(session.unplaced ?? solved.drawing);
    workspace.solver.solved.value = { ...solved, drawing: workspace.drawing.peek() };
    this.#begin({ workspace, solver: workspace.solver });
  }

  reset(): void {
    const opened = this.#opened;
    batch(() => {
      this.#begin(opened && { solver: new Solver(opened.drawing), unplaced: opened.unplaced });
      this.algorithm.value = this.presentation.peek().algorithm;
      this.replaying.value = false;
      this.resets.value = this.resets.peek() + 1;
      this.#rewind();
    });
  }

  close(): void {
    this.#reading?.abort();
    this.#source = this.#opened = this.failure.value = undefined;
    this.reset();
  }

  #begin(session: Session | undefined): void {
    const last = this.session.peek();
    this.session.value = session;
    last?.workspace?.stopLayout();
    last?.solver.cancel();
  }

  #rewind(): void {
    const { step, loop } = this.presentation.peek();
    this.step.value = step ?? loop?.[0] ?? 0;
  }
}

export interface ViewProps {
  showing: Showing;
  solved: Solved;
}
