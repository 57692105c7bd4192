import { FolderOpen, Languages, LayoutGrid, Moon, Share2, Sun } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { appWords } from "../i18n/app";
import { useWords } from "../i18n/words";
import { Button } from "../ui/button";
import { lazy } from "../ui/lazy";
import { Gallery } from "./gallery";
import { LibraryDialog } from "./library-dialog";
import type { Playground } from "./playground";
import { language, scheme, switchLanguage, switchScheme } from "./preferences";
import { ProblemSwitch } from "./problem-switch";

const ShareDialog = lazy(async () => (await import("../share/share-dialog")).ShareDialog, true);

export function Header({ playground }: { playground: Playground }): VNode {
  const words = useWords(appWords);
  const [dialog, setDialog] = useState<"gallery" | "library" | "share">();
  const onClose = (): void => setDialog(undefined);
  const dark = scheme.value === "dark";
  return (
    <header class="header">
      <h1>
        <img src="icon.svg" alt="" width={26} height={26} />
        Maze Playground
      </h1>
      <ProblemSwitch
        problem={playground.workspace.committed.value.problem}
        onChoose={(problem) => playground.attempt(() => playground.switchProblem(problem))}
      />
      <div class="header-actions">
        <Button label={words.examples} icon={LayoutGrid} look="quiet" onClick={() => setDialog("gallery")} />
        <Button label={words.library} icon={FolderOpen} look="quiet" onClick={() => setDialog("library")} />
        <Button
          label={words.otherLanguage}
          lang={language.value === "ko" ? "en" : "ko"}
          icon={Languages}
          look="quiet"
          onClick={switchLanguage}
        />
        <Button
          label={dark ? words.useLight : words.useDark}
          icon={dark ? Sun : Moon}
          iconOnly
          onClick={switchScheme}
        />
        <Button label={words.share} icon={Share2} look="primary" onClick={() => setDialog("share")} />
      </div>
      {dialog === "gallery" && <Gallery playground={playground} onClose={onClose} />}
      {dialog === "library" && <LibraryDialog playground={playground} onClose={onClose} />}
      {dialog === "share" && (
        <ShareDialog
          solved={playground.workspace.solved.value}
          mode={playground.mode.value}
          step={playground.step.value}
          algorithm={playground.algorithm.value}
          onClose={onClose}
        />
      )}
    </header>
  );
}
