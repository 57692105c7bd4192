import { batch, effect, signal } from "@preact/signals";
import type { Drawing } from "../document/drawing";
import type { Entry } from "../document/library";
import { openText } from "../document/open";
import { carriedOver } from "../document/revise";
import { Workspace } from "../document/workspace";
import type { FormatId } from "../engine/format-ids";
import { askCore } from "../engine/worker/client";
import type { Algorithm } from "../player/options";
import { EXAMPLES, type Example } from "../problems/examples";
import { Autosave } from "./autosave";
import { Reader } from "./reader";

export type Mode = "edit" | "steps" | "walk" | "check";

/** Something that went wrong outside the Input box. */
export type Trouble = { error: unknown } | { fileLimit: number };

async function exampleDrawing({ text, problem }: Example): Promise<Drawing> {
  return (await openText(text, { format: problem }))[0].drawing;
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

  static async start(): Promise<Playground> {
    const autosave = new Autosave();
    const entry = await autosave.lastEntry();
    let trouble: Trouble | undefined;
    const saved = await (entry && autosave.open(entry))?.catch((error: unknown) => {
      trouble = { error };
    });
    const first = saved ?? autosave.markUntouched({ ...(await exampleDrawing(EXAMPLES[0])), id: Symbol() });
    const playground = new Playground(first, autosave);
    playground.trouble.value = trouble;
    return playground;
  }

  private constructor(
    first: Drawing,
    readonly autosave: Autosave,
  ) {
    this.workspace = new Workspace(first);
    this.reader = new Reader(this.workspace);
    effect(() => {
      const drawing = this.workspace.committed.value;
      this.#lastOf.set(drawing.problem, drawing);
      // In a task of its own, so that the solve is on its way first.
      setTimeout(() => autosave.save(drawing));
    });
  }

  /** Opens a drawing beside the present one, which stays in the list and in the history. */
  open(drawing: Drawing, mode?: Mode, step = 0, algorithm?: Algorithm): void {
    batch(() => {
      this.workspace.load({ id: Symbol(), ...drawing });
      this.mode.value = mode ?? this.mode.value;
      this.step.value = step;
      this.algorithm.value = algorithm;
      this.trouble.value = undefined;
    });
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
