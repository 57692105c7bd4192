import type { VNode } from "preact";
import type { Solved } from "../document/solved";
import { pictureWords } from "../i18n/picture";
import { useLanguage, useWords } from "../i18n/words";
import { answerSentence } from "./sentence";
import "./answer.css";

/** The answer as one sentence, which screen readers announce when it changes. */
export function Answer({ solved }: { solved: Solved }): VNode {
  const words = useWords(pictureWords);
  const [before, number, after] = answerSentence(solved, useLanguage()).split(/(\d+)/);
  return (
    <p class="answer" role="status" aria-label={words.answer} aria-busy={!solved.solution && !solved.failure}>
      {before}
      {number && <strong>{number}</strong>}
      {after}
    </p>
  );
}
