// The drawings kept in this browser. A save never overwrites: it adds a record and removes the one that this tab last
// knew. Two tabs editing one drawing therefore end with a record each, and neither loses anything.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { FormatId } from "../engine/format-ids";

export interface Entry {
  key: string;
  problem: FormatId;
  savedAt: number;
  /** An untouched example is kept only so that a reload returns to it. */
  listed: boolean;
  /** Of the text. */
  length: number;
}

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  texts: { key: string; value: string };
}

let database: Promise<IDBPDatabase<Schema>> | undefined;

async function open(): Promise<IDBPDatabase<Schema>> {
  database ??= openDB<Schema>("maze-playground", 1, {
    upgrade(created) {
      created.createObjectStore("entries", { keyPath: "key" });
      created.createObjectStore("texts");
    },
    terminated: () => (database = undefined),
  });
  return database;
}

/** Newest first. */
export async function listEntries(): Promise<Entry[]> {
  return (await (await open()).getAll("entries")).sort((a, b) => b.savedAt - a.savedAt);
}

export async function readText(key: string): Promise<string | undefined> {
  return (await open()).get("texts", key);
}

/** Does all of it or none of it. */
export async function writeEntries(remove: string[], add?: { entry: Entry; text: string }): Promise<void> {
  const transaction = (await open()).transaction(["entries", "texts"], "readwrite", { durability: "strict" });
  const [entries, texts] = [transaction.objectStore("entries"), transaction.objectStore("texts")];
  transaction.done.catch(() => {});
  const requests: Promise<unknown>[] = add ? [texts.put(add.text, add.entry.key), entries.put(add.entry)] : [];
  requests.push(...remove.flatMap((key) => [entries.delete(key), texts.delete(key)]));
  // Committing now, not when the requests report back, lets the save outlive a page that is closing.
  transaction.commit();
  await Promise.all([...requests, transaction.done]);
}
