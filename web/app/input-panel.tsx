import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { sizeOf } from "../document/drawing";
import { looksStored } from "../document/open";
import { appWords } from "../i18n/app";
import { commonWords } from "../i18n/common";
import { wordError } from "../i18n/errors";
import { useLanguage, useWords } from "../i18n/words";
import { problemCode } from "../problems/problems";
import { Button } from "../ui/button";
import { CopyButton } from "../ui/copy-button";
import { download } from "../ui/download";
import { Advice, CasePicker, ReadingError } from "./input-notes";
import { sizeInWords } from "./maze-card";
import type { Playground } from "./playground";
import { LARGEST_FOLLOWED, LONGEST_SHOWN, useWritten } from "./written";

/** More than the one line of a folded box holds. */
const LONGEST_GLIMPSE = 400;

function selectPlace(box: HTMLTextAreaElement, line: number, column: number): void {
  const offset = box.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, column - 1);
  box.setSelectionRange(offset, offset + 1);
  box.focus();
}

/** Tall enough for the text, so that what is said about it sits right below. */
function rowsFor(text: string, wraps: boolean): number {
  const lines = text.split("\n", 60).reduce((sum, line) => sum + (wraps ? Math.ceil((line.length + 1) / 36) : 1), 1);
  return Math.min(Math.max(lines, 6), 60);
}

const isKeystroke = ({ inputType, data }: InputEvent): boolean =>
  /^(insertText|insertLineBreak|insertCompositionText|delete)/.test(inputType) && (data?.length ?? 0) <= 1;

/** The drawing as text, both ways. One's own text stays as it was typed until the drawing changes. */
export function InputPanel({ playground: { workspace, reader, mode } }: { playground: Playground }): VNode {
  const words = useWords(appWords);
  const common = useWords(commonWords);
  const language = useLanguage();
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const burst = useRef({});

  const committed = workspace.committed.value;
  const drawing = sizeOf(committed.puzzle) > LARGEST_FOLLOWED ? committed : workspace.drawing.value;
  const reading = reader.reading.value;
  const written = useWritten(drawing, !reading);
  const behind = !reading && written?.drawing.puzzle !== drawing.puzzle;
  const text = reading?.text ?? written?.text ?? "";
  const long = text.length > LONGEST_SHOWN || (behind && sizeOf(drawing.puzzle) > LONGEST_SHOWN);
  const summed = long && !behind && (!reading || reading.cases);

  const code = problemCode(drawing.problem, language);
  const isOwn = written?.unfit || (reading?.cases && looksStored(text));
  const format = isOwn ? words.ownFormat : reading ? reading.cases && words.readAs(code) : words.writtenAs(code);
  const wraps = drawing.puzzle.kind === "graph" || text.includes("[[");
  const saveText = (): void => download(`${drawing.problem}.${isOwn ? "maze.json" : "txt"}`, new Blob([text]));

  return (
    <div class={mode.value === "edit" || reading?.error ? "card input-panel" : "card input-panel folded"}>
      <div class="input-head">
        <label for={id}>{words.input}</label>
        <span class="muted">{format}</span>
        {!long && <CopyButton text={text} iconOnly />}
      </div>
      <textarea
        id={id}
        ref={box}
        value={long ? "" : text}
        placeholder={long ? words.longPending : words.inputPlaceholder}
        aria-invalid={reading?.error !== undefined}
        rows={long ? 4 : rowsFor(text, wraps)}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        wrap={wraps ? "soft" : "off"}
        onFocus={() => (burst.current = {})}
        onInput={(event) =>
          reader.read(event.currentTarget.value, { burst: isKeystroke(event) && !long ? burst.current : undefined })
        }
        onPaste={(event) => {
          // A long paste goes straight to the reader: the box would take seconds to lay it out.
          const pasted = event.clipboardData?.getData("text/plain") ?? "";
          if (pasted.length <= LONGEST_SHOWN) return;
          event.preventDefault();
          reader.read(pasted);
        }}
      />
      <span class="glimpse" data-text={long ? "" : text.slice(0, LONGEST_GLIMPSE)} aria-hidden />
      {summed && (
        <div class="row">
          <span class="summary muted">
            {words.longText(sizeInWords(drawing.puzzle, words), Math.round(text.length / 1000))}
          </span>
          <CopyButton text={text} />
          <Button label={common.download} icon={Download} onClick={saveText} />
        </div>
      )}
      {reading && <CasePicker reading={reading} reader={reader} />}
      {reading?.error !== undefined ? (
        <ReadingError
          reading={reading}
          reader={reader}
          onShowPlace={long ? undefined : (...place) => box.current && selectPlace(box.current, ...place)}
        />
      ) : written?.unfit ? (
        <p class="notice">
          <strong>{words.unfit(code)}</strong> {wordError(written.unfit, language)}
        </p>
      ) : (
        <Advice drawing={committed} />
      )}
    </div>
  );
}
