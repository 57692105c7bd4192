import { signal } from "@preact/signals";
import type { Drawing } from "../document/drawing";
import { type Entry, listEntries, readText, writeEntries } from "../document/library";
import { openText } from "../document/open";
import { store } from "../document/stored";
import { recall, remember } from "./preferences";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** Ties this tab's drawings to their records in the library. */
export class Autosave {
  readonly failed = signal(false);
  /** Each drawing's records, the newest last. There are several only while a save is under way or has failed. */
  #records = new Map<symbol | undefined, Entry[]>();
  /** Revisions of the records just opened, which need no saving. */
  #opened?: Drawing;
  #untouched = new WeakMap<Drawing["puzzle"], Drawing["pinned"]>();

  /** Marks an example, which is listed only once it has been changed. */
  markUntouched(drawing: Drawing): Drawing {
    this.#untouched.set(drawing.puzzle, drawing.pinned);
    return drawing;
  }

  isUntouched({ puzzle, pinned }: Drawing): boolean {
    return this.#untouched.has(puzzle) && this.#untouched.get(puzzle) === pinned;
  }

  keyOf(drawing: Drawing): string | undefined {
    return this.#records.get(drawing.id)?.at(-1)?.key;
  }

  async entries(): Promise<Entry[]> {
    return listEntries().catch(() => {
      this.failed.value = true;
      return [];
    });
  }

  /** The record that this tab had open before a reload, or else the newest. */
  async lastEntry(): Promise<Entry | undefined> {
    const entries = await this.entries();
    const last = entries.find(({ key }) => key === recall("open", "sessionStorage")) ?? entries[0];
    const abandoned = entries.filter(
      (entry) => entry !== last && !entry.listed && entry.savedAt < Date.now() - WEEK_MS,
    );
    if (abandoned.length > 0) writeEntries(abandoned.map(({ key }) => key)).catch(() => {});
    return last;
  }

  /** Undefined if another tab has since replaced the record. */
  async open(entry: Entry): Promise<Drawing | undefined> {
    const text = await readText(entry.key);
    if (text === undefined) return undefined;
    const [{ drawing }] = await openText(text);
    const [id = Symbol()] = [...this.#records].find(([, own]) => own.at(-1)?.key === entry.key) ?? [];
    this.#records.set(id, [entry]);
    this.#opened = { ...drawing, id };
    return entry.listed ? this.#opened : this.markUntouched(this.#opened);
  }

  /** Waits for a task of its own, so that the solve is on its way first, unless the page is closing. */
  saveSoon(drawing: Drawing): Promise<void> {
    return new Promise((resolve) => {
      const save = (): void => {
        clearTimeout(timer);
        removeEventListener("pagehide", save);
        resolve(this.#save(drawing));
      };
      const timer = setTimeout(save);
      addEventListener("pagehide", save);
    });
  }

  async #save(drawing: Drawing): Promise<void> {
    const opened = this.#opened;
    this.#opened = undefined;
    if (opened?.puzzle === drawing.puzzle && opened.positions === drawing.positions) {
      remember("open", this.keyOf(drawing) ?? "", "sessionStorage");
      return;
    }

    const text = store(drawing);
    const key = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const listed = !this.isUntouched(drawing);
    const entry: Entry = { key, problem: drawing.problem, savedAt: Date.now(), listed, length: text.length };
    const own = this.#records.get(drawing.id) ?? [];
    const left = [...this.#records.values()].filter((records) => records.every((record) => !record.listed));
    const outdated = new Set([...own, ...left.flat()]);
    this.#records.set(drawing.id, [...own, entry]);
    remember("open", key, "sessionStorage");
    try {
      await writeEntries(
        [...outdated].map((record) => record.key),
        { entry, text },
      );
      for (const [id, records] of this.#records)
        this.#records.set(
          id,
          records.filter((record) => !outdated.has(record)),
        );
      this.failed.value = false;
    } catch {
      this.failed.value = true;
    }
  }
}
