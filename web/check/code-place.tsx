import type { VNode } from "preact";
import { checkWords } from "../i18n/check";
import { useWords } from "../i18n/words";

const LONGEST_MESSAGE = 400;

/** A message about some code, with the line that it is about. */
export function CodePlace({ code, message, line }: { code: string; message?: string; line?: number }): VNode {
  const words = useWords(checkWords);
  return (
    <div class="notice error code-place">
      <p>{message?.slice(0, LONGEST_MESSAGE)}</p>
      {line !== undefined && (
        <p>
          <strong>{words.line(line)}</strong>{" "}
          <code>{code.split("\n")[line - 1]?.trim().slice(0, LONGEST_MESSAGE)}</code>
        </p>
      )}
    </div>
  );
}
