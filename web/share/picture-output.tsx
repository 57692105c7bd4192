import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { answerSentence } from "../answer/sentence";
import { isDrawable } from "../document/drawing";
import { commonWords } from "../i18n/common";
import { pictureWords } from "../i18n/picture";
import { shareWords } from "../i18n/share";
import { useWords } from "../i18n/words";
import { Button } from "../ui/button";
import { download } from "../ui/download";
import { useAsync } from "../ui/use-async";
import { writeLink } from "./link";
import type { OutputProps } from "./outputs";
import { exportPicture, type PictureFormat } from "./pictures/export";
import type { Shared } from "./shared";
import { Failure, LinkLength, SnippetBox } from "./snippet-box";
import { markdownSnippet } from "./snippets";

/** A picture waits this long for the author to stop typing. */
const TYPING_MS = 250;

/** The preview is the very file that Download saves. */
export function PictureOutput({ site, solved, shared, format }: OutputProps & { format: PictureFormat }): VNode {
  const words = { ...useWords(shareWords), ...useWords(commonWords) };
  const { cancel, tooLargeToDraw } = useWords(pictureWords);
  const [done, setDone] = useState(0);
  const [cancelled, setCancelled] = useState<Shared>();
  const drawable = isDrawable(shared.drawing.puzzle);
  const wanted = drawable && cancelled !== shared;

  async function make(signal: AbortSignal): Promise<Blob> {
    setDone(0);
    await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
    signal.throwIfAborted();
    return exportPicture(solved, shared, format, { signal, report: setDone });
  }
  const { value: picture, error } = useAsync(
    (signal) => (wanted ? make(signal) : undefined),
    [solved, shared, format, wanted],
  );
  const source = useMemo(() => picture && URL.createObjectURL(picture), [picture]);
  useEffect(() => () => source && URL.revokeObjectURL(source), [source]);

  const { drawing, mode, step, algorithm, captions, title, lang = "en" } = shared;
  const link = useAsync(
    async () => (drawable ? site + (await writeLink({ drawing, mode, step, algorithm, captions })) : undefined),
    [shared],
  ).value;
  if (!drawable) return <p class="notice">{tooLargeToDraw}</p>;

  const name = `${drawing.problem}.${format}`;
  const description = title || answerSentence(solved, lang);
  return (
    <>
      <div class="row">
        <Button
          label={words.download}
          icon={Download}
          look="primary"
          disabled={!picture}
          onClick={() => picture && download(name, picture)}
        />
        {picture && <span class="muted">{`${name} · ${Math.ceil(picture.size / 1000)} kB`}</span>}
        {wanted && !picture && !error && (
          <>
            <progress aria-label={words.making} value={done} />
            <Button label={cancel} onClick={() => setCancelled(shared)} />
          </>
        )}
        {!wanted && <Button label={words.make} onClick={() => setCancelled(undefined)} />}
      </div>
      <Failure error={error} />
      <div class="share-preview share-picture">{source && <img src={source} alt={description} />}</div>
      <SnippetBox label="Markdown" text={link && markdownSnippet(description, name, link)} rows={2} />
      <p class="muted">{words.uploadNote(name)}</p>
      <LinkLength link={link} />
    </>
  );
}
