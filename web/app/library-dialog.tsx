import { Download, FilePlus, FolderOpen, RotateCcw, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Drawing } from "../document/drawing";
import { emptied } from "../document/graph-edits";
import { cleared, resized } from "../document/grid-edits";
import { type Entry, readText, writeEntries } from "../document/library";
import { appWords } from "../i18n/app";
import { useLanguage, useWords } from "../i18n/words";
import { PROBLEMS } from "../problems/problems";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { useAsync } from "../ui/use-async";
import { MazeCard, preview, sizeInWords } from "./maze-card";
import { firstExampleOf, type Playground } from "./playground";
import { saveFile } from "./save-file";

/** Longer drawings go without a thumbnail, so that the list opens at once. */
const LONGEST_PREVIEWED = 1_200_000;
const PAGE = 24;

function blank(example: Drawing): Drawing {
  const { puzzle } = example;
  return puzzle.kind === "graph"
    ? emptied({ ...example, puzzle })
    : { ...example, puzzle: cleared(resized(puzzle, 12, 12)) };
}

function EntryCard({
  entry,
  playground,
  onClose,
}: {
  entry: Entry;
  playground: Playground;
  onClose: () => void;
}): VNode {
  const words = useWords(appWords);
  const language = useLanguage();
  // A deleted drawing's text stays here, to be restored, until the list closes.
  const [deleted, setDeleted] = useState<string>();
  const solved = useAsync(
    async (signal) =>
      entry.length > LONGEST_PREVIEWED ? undefined : preview((await readText(entry.key)) ?? "", signal),
    [entry.key],
  ).value;
  const isOpen = entry.key === playground.autosave.keyOf(playground.workspace.committed.value);
  const when = new Date(entry.savedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

  async function toggle(): Promise<void> {
    const text = deleted ?? (await readText(entry.key));
    if (text === undefined) return;
    await (deleted ? writeEntries([], { entry, text }) : writeEntries([entry.key]));
    setDeleted(deleted ? undefined : text);
  }

  function open(): void {
    onClose();
    if (!isOpen) playground.attempt(() => playground.openEntry(entry));
  }

  return (
    <div class="entry">
      <MazeCard
        solved={solved}
        title={PROBLEMS[entry.problem].name[language]}
        disabled={deleted !== undefined}
        onOpen={open}
      >
        {solved && sizeInWords(solved.drawing.puzzle, words)}
        <br />
        {isOpen ? words.current : when}
      </MazeCard>
      <Button
        label={deleted ? words.restore : words.remove}
        icon={deleted ? RotateCcw : Trash2}
        iconOnly={!deleted}
        look="plain"
        onClick={() => playground.attempt(toggle)}
      />
    </div>
  );
}

export function LibraryDialog({ playground, onClose }: { playground: Playground; onClose: () => void }): VNode {
  const words = useWords(appWords);
  const chooser = useRef<HTMLInputElement>(null);
  const [shown, setShown] = useState(PAGE);
  const entries = useAsync(() => playground.autosave.entries(), []).value?.filter(({ listed }) => listed);
  const current = playground.workspace.committed.value;
  const closeAnd = (work: () => Promise<void>): void => {
    onClose();
    playground.attempt(work);
  };
  const openBlank = async (): Promise<void> =>
    playground.open(playground.autosave.markUntouched(blank(await firstExampleOf(current.problem))), "edit");

  return (
    <Dialog title={words.library} onClose={onClose} wide>
      <div class="stack">
        <div class="row">
          <Button label={words.blank} icon={FilePlus} onClick={() => closeAnd(openBlank)} />
          <Button label={words.openFile} icon={FolderOpen} onClick={() => chooser.current?.click()} />
          <Button label={words.saveFile} icon={Download} onClick={() => saveFile(current)} />
          <input
            ref={chooser}
            type="file"
            hidden
            onChange={({ currentTarget: { files } }) => files?.[0] && closeAnd(() => playground.openFile(files[0]))}
          />
        </div>
        <p class="muted">{words.libraryNote}</p>
        <div class="cards">
          {entries?.slice(0, shown).map((entry) => (
            <EntryCard key={entry.key} {...{ entry, playground, onClose }} />
          ))}
        </div>
        {entries && entries.length > shown && <Button label={words.more} onClick={() => setShown(shown + PAGE)} />}
      </div>
    </Dialog>
  );
}
