// What is worth saying about a program that gave no wrong answer.
import { roadCount } from "../document/drawing";
import { checkWords } from "../i18n/check";
import type { Language } from "../i18n/words";
import type { Passed } from "./search/find";
import { LIMITS } from "./search/limits";

/** Past this on any one case, a Python program has something to gain from a faster inner loop. */
const SLOW_MS = 500;

/** Whether Python code tests membership in the list that it was given. */
function searchesTrapList(code: string): boolean {
  const tests = code.split("\n").some((line) => /\bin traps\b/.test(line.replace(/\bfor\b.*?\bin\b|#.*/g, "")));
  return tests && !/^\s*traps\s*=/m.test(code);
}

export function adviceFor({ unfinished, slowestMs }: Passed, code: string, language: Language): string[] {
  const words = checkWords[language];
  const advice: string[] = [];
  if (unfinished) {
    const { puzzle } = unfinished.testCase;
    const size =
      puzzle.kind === "grid"
        ? `${puzzle.width} × ${puzzle.height}`
        : words.graphSize(puzzle.rooms, roadCount(puzzle), puzzle.traps.length);
    advice.push(
      unfinished.run.status === "timeout" ? words.unfinished(size, LIMITS.large / 1000) : words.tooDeep(size),
    );
  }
  if ((unfinished || slowestMs > SLOW_MS) && searchesTrapList(code)) advice.push(words.listLookup);
  return advice;
}
