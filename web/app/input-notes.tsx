// What is said under the Input box.
import type { VNode } from "preact";
import { answerSentence } from "../answer/sentence";
import type { Drawing } from "../document/drawing";
import { openText } from "../document/open";
import type { FormatId } from "../engine/format-ids";
import { InputError } from "../engine/input-error";
import { askLab } from "../engine/worker/client";
import { appWords } from "../i18n/app";
import { wordError, wordReason } from "../i18n/errors";
import { useLanguage, useWords } from "../i18n/words";
import { PROBLEMS, problemCode } from "../problems/problems";
import { useAsync } from "../ui/use-async";
import { sizeInWords, solvedOnce } from "./maze-card";
import type { Reader, Reading } from "./reader";

function Candidate({ text, format, reader }: { text: string; format: FormatId; reader: Reader }): VNode {
  const language = useLanguage();
  const solved = useAsync(
    async (signal) => solvedOnce((await openText(text, { format, signal }))[0].drawing, signal),
    [text, format],
  ).value;
  return (
    <button type="button" class="choice" onClick={() => reader.read(text, { format })}>
      <span>
        <strong>{problemCode(format, language)}</strong> <span class="muted">{PROBLEMS[format].name[language]}</span>
      </span>
      <small>{solved ? answerSentence(solved, language) : "…"}</small>
    </button>
  );
}

interface ErrorProps {
  reading: Reading;
  reader: Reader;
  onShowPlace?: (line: number, column: number) => void;
}

export function ReadingError({ reading: { error, text }, reader, onShowPlace }: ErrorProps): VNode {
  const words = useWords(appWords);
  const language = useLanguage();
  const { candidates, line, column = 1 } = error instanceof InputError ? error : ({} as Partial<InputError>);
  if (candidates) {
    return (
      <div class="candidates">
        <p role="alert">{words.pickReading}</p>
        {candidates.map((format) => (
          <Candidate key={format} {...{ text, format, reader }} />
        ))}
      </div>
    );
  }
  return (
    <p class="notice error" role="alert">
      {wordError(error, language)} <span class="muted">{words.unchanged}</span>{" "}
      {line && onShowPlace && (
        <button type="button" class="link" onClick={() => onShowPlace(line, column)}>
          {words.showPlace}
        </button>
      )}
    </p>
  );
}

export function CasePicker({
  reading: { cases = [], chosen },
  reader,
}: {
  reading: Reading;
  reader: Reader;
}): VNode | null {
  const words = useWords(appWords);
  if (cases.length < 2) return null;
  return (
    <select
      class="field"
      aria-label={words.cases}
      onChange={(event) => reader.choose(event.currentTarget.selectedIndex)}
    >
      {cases.map(({ drawing }, index) => (
        <option key={index} selected={index === chosen}>
          {words.caseName(index + 1, cases.length)} · {sizeInWords(drawing.puzzle, words)}
        </option>
      ))}
    </select>
  );
}

/** The judge's limits that the drawing has left. They are advice, never a refusal. */
export function Advice({ drawing: { puzzle, problem } }: { drawing: Drawing }): VNode | null {
  const words = useWords(appWords);
  const language = useLanguage();
  const { value, last } = useAsync((signal) => askLab("advise", [puzzle, problem], signal), [puzzle, problem]);
  const advice = value ?? last;
  if (!advice?.length) return null;
  return (
    <p class="notice">
      <strong>{words.outsideLimits}</strong> {advice.map((piece) => wordReason(piece, language)).join(" ")}
    </p>
  );
}
