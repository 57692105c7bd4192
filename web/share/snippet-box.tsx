import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { wordError } from "../i18n/errors";
import { shareWords } from "../i18n/share";
import { useLanguage, useWords } from "../i18n/words";
import { CopyButton } from "../ui/copy-button";
import { LONGEST_LINK } from "./link";

/** Many chat and blog services cut a longer address. */
const LONGEST_SAFE_LINK = 4_000;

/** Filling a text box with more than this would be felt. Copy still takes all of it. */
const LONGEST_SHOWN = 200_000;

interface SnippetBoxProps {
  label: string;
  /** Undefined while it is being written. */
  text?: string;
  rows: number;
  takesFocus?: boolean;
}

export function SnippetBox({ label, text, rows, takesFocus }: SnippetBoxProps): VNode | null {
  const words = useWords(shareWords);
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  // It appears with its first text, so that it is never selected or copied empty.
  const ready = useRef(false);
  ready.current ||= text !== undefined;
  useLayoutEffect(() => {
    if (takesFocus) box.current?.focus();
  }, [ready.current]);
  if (!ready.current) return null;

  const tooLong = text !== undefined && text.length > LONGEST_SHOWN;
  return (
    <div class="share-snippet">
      <label class="caption" for={id}>
        {label}
      </label>
      <textarea
        id={id}
        ref={box}
        class="field"
        readOnly
        rows={rows}
        value={tooLong ? "" : (text ?? "")}
        placeholder={tooLong ? words.tooLongToShow : undefined}
        onFocus={(event) => event.currentTarget.select()}
      />
      <fieldset disabled={text === undefined}>
        <CopyButton text={text ?? ""} look="primary" />
      </fieldset>
    </div>
  );
}

export function LinkLength({ link = "" }: { link?: string }): VNode | null {
  const words = useWords(shareWords);
  if (link.length > LONGEST_LINK) return <p class="notice error">{words.linkTooLong}</p>;
  return link.length > LONGEST_SAFE_LINK ? <p class="notice">{words.linkLong(link.length)}</p> : null;
}

export function Failure({ error }: { error: unknown }): VNode | null {
  const language = useLanguage();
  return error === undefined ? null : (
    <p class="notice error" role="alert">
      {wordError(error, language)}
    </p>
  );
}
