import { computed, signal } from "@preact/signals";
import type { Drawing } from "../document/drawing";
import type { Entry } from "../document/library";
import { openText } from "../document/open";
import { carriedOver } from "../document/revise";
import { Workspace } from "../document/workspace";
import type { FormatId } from "../engine/format-ids";
import { askCore } from "../engine/worker/client";
import type { Algorithm } from "../player/options";
import { EXAMPLES, type Example } from "../problems/examples";
import { isLink, readLink, type Shared } from "../share/link";
import { Autosave } from "./autosave";
import { Reader } from "./reader";

export type Mode = "edit" | "steps" | "walk" | "check";

/** Something that went wrong outside the Input box. */
export type Trouble = { error: unknown } | { fileLimit: number };

async function exampleDrawing({ text, problem }: Example): Promise<Drawing> {
  return (await openText(text, { format: problem }))[0].drawing;
}

async function linkInAddress(): Promise<Shared | undefined> {
  if (!isLink(location.hash)) return undefined;
  const linked = await readLink(location.hash);
  return { ...linked, drawing: { ...linked.drawing, id: Symbol() } };
}

export const firstExampleOf = (problem: FormatId): Promise<Drawing> =>
  exampleDrawing(EXAMPLES.find((example) => example.problem === problem) ?? EXAMPLES[0]);

/** The page's state, and the ways that another drawing comes to be open. */
export class Playground {
  readonly workspace: Workspace;
  readonly reader: Reader;
  readonly mode = signal<Mode>("edit");
  readonly step = signal(0);
  readonly algorithm = signal<Algorithm | undefined>(undefined);
  readonly trouble = signal<Trouble | undefined>(undefined);
  /** Where each problem was left, so that switching back finds it even without storage. */
  #lastOf = new Map<FormatId, Drawing>();
  /** The link in the address bar, for as long as its drawing is open and unchanged. */
  readonly linked = signal<Shared | undefined>(undefined);

  /** Opens on the address's link, else on the last drawing, else on the first example. */
  static async start(): Promise<Playground> {
    const autosave = new Autosave();
    let trouble: Trouble | undefined;
    const note = (error: unknown): undefined => {
      trouble = { error };
    };
    const linked = await linkInAddress().catch(note);
    const entry = linked ? undefined : await autosave.lastEntry();
    const saved = linked?.drawing ?? (entry && (await autosave.open(entry).catch(note)));
    const first = saved ?? autosave.markUntouched({ ...(await exampleDrawing(EXAMPLES[0])), id: Symbol() });
    const playground = new Playground(first, autosave, linked);
    playground.trouble.value = trouble;
    return playground;
  }

  private constructor(
    first: Drawing,
    readonly autosave: Autosave,
    linked?: Shared,
  ) {
    this.workspace = new Workspace(first);
    this.reader = new Reader(this.workspace);
    // Another drawing starts afresh; an edit of this one stays on its step.
    computed(() => this.workspace.committed.value.id).subscribe(() => {
      this.step.value = 0;
      this.algorithm.value = this.trouble.value = undefined;
    });
    if (linked) this.#showAs(linked);
    this.workspace.committed.subscribe((drawing) => void this.#keep(drawing));
    addEventListener("hashchange", () => this.attempt(() => this.#openLink()));
  }

  async #keep(drawing: Drawing): Promise<void> {
    // A link's drawing stays somebody else's, and out of the reader's storage, until it is changed.
    const linked = this.linked.peek()?.drawing;
    if (linked?.puzzle === drawing.puzzle && linked.pinned === drawing.pinned) return;
    this.linked.value = undefined;
    this.#lastOf.set(drawing.problem, drawing);
    await this.autosave.saveSoon(drawing);
    // Until then, the link was all that a reload had to return to.
    if (linked && !this.linked.peek()) history.replaceState(null, "", location.pathname + location.search);
  }

  #showAs(linked: Shared): void {
    this.linked.value = linked;
    this.mode.value = linked.mode === "view" ? "edit" : linked.mode;
    this.step.value = linked.step ?? 0;
    this.algorithm.value = linked.algorithm;
  }

  async #openLink(): Promise<void> {
    const linked = await linkInAddress();
    if (!linked) return;
    this.linked.value = linked;
    this.open(linked.drawing);
    this.#showAs(linked);
  }

  /** Opens a drawing beside the present one, which stays in the list and in the history. */
  open(drawing: Drawing, mode?: Mode, step = 0): void {
    this.workspace.load({ id: Symbol(), ...drawing });
    this.mode.value = mode ?? this.mode.value;
    this.step.value = step;
  }

  /** Reports a failure of `work` on the page. */
  attempt(work: () => Promise<void>): void {
    work().catch((error: unknown) => (this.trouble.value = { error }));
  }

  async openExample(example: Example): Promise<void> {
    this.open(this.autosave.markUntouched(await exampleDrawing(example)), this.#modeWithPicture());
  }

  async openEntry(entry: Entry): Promise<void> {
    const drawing = await this.autosave.open(entry);
    if (drawing) this.open(drawing, this.#modeWithPicture());
  }

  openPasted(text: string): void {
    this.mode.value = this.#modeWithPicture();
    this.reader.read(text);
  }

  async openFile(file: File): Promise<void> {
    const { textBytes } = await askCore("limits", []);
    if (file.size > textBytes) {
      this.trouble.value = { fileLimit: textBytes };
      return;
    }
    // Unlike Blob.text, FileReader honours the UTF-16 mark that Windows tools write.
    const reader = new FileReader();
    reader.onload = () => this.openPasted(reader.result as string);
    reader.onerror = () => (this.trouble.value = { error: reader.error });
    reader.readAsText(file);
  }

  /** Takes one's own maze along if it means something there; else returns to where that problem was left. */
  async switchProblem(problem: FormatId): Promise<void> {
    const current = this.workspace.committed.peek();
    const reading = this.reader.reading.peek();
    if (reading) {
      const cases = await openText(reading.text, { prefer: problem }).catch(() => undefined);
      if (cases?.[0].drawing.problem === problem) return this.reader.read(reading.text, { prefer: problem });
    }
    if (problem === current.problem) return;
    const example = await firstExampleOf(problem);
    const carried = this.autosave.isUntouched(current) ? undefined : carriedOver(current, example);
    const entry = (await this.autosave.entries()).find((entry) => entry.listed && entry.problem === problem);
    const earlier = carried ?? this.#lastOf.get(problem) ?? (entry && (await this.autosave.open(entry)));
    this.open(earlier ?? this.autosave.markUntouched(example));
  }

  #modeWithPicture(): Mode {
    return this.mode.value === "check" ? "edit" : this.mode.value;
  }
}
