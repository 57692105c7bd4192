import { Download, X } from "lucide-preact";
import type { VNode } from "preact";
import { appWords } from "../i18n/app";
import { wordError } from "../i18n/errors";
import { useLanguage, useWords } from "../i18n/words";
import { Button } from "../ui/button";
import type { Playground } from "./playground";
import { saveFile } from "./save-file";

/** What went wrong outside the Input box. */
export function Banners({ playground }: { playground: Playground }): VNode {
  const words = useWords(appWords);
  const language = useLanguage();
  const trouble = playground.trouble.value;
  return (
    <>
      {trouble && (
        <div class="banner notice error">
          <p role="alert">
            {"error" in trouble ? wordError(trouble.error, language) : words.fileTooLarge(trouble.fileLimit / 2 ** 20)}
          </p>
          <Button label={words.dismiss} icon={X} iconOnly onClick={() => (playground.trouble.value = undefined)} />
        </div>
      )}
      {playground.autosave.failed.value && (
        <div class="banner notice error">
          <p role="alert">{words.storageFailed}</p>
          <Button
            label={words.saveFile}
            icon={Download}
            onClick={() => saveFile(playground.workspace.committed.peek())}
          />
        </div>
      )}
    </>
  );
}
