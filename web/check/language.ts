import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import type { LRLanguage } from "@codemirror/language";
import type { CodeLanguage } from "./sandbox/protocol";

export const LANGUAGE_NAMES: Record<CodeLanguage, string> = { python: "Python", javascript: "JavaScript" };

/** Enough to tell by, and quick to parse at every keystroke. */
const SAMPLE_LENGTH = 4_000;

/** What a line of C, C++, Java, C#, Kotlin, Swift, Go or Rust begins with, and one of ours never does. */
const OTHER_LANGUAGES = /^\s*(#include\s*[<"]|using (namespace|System)|import java|(public|fun|func|fn) \w+[ (<])/m;

function countErrors({ parser }: LRLanguage, code: string): number {
  let errors = 0;
  parser.parse(code).iterate({
    enter({ type }) {
      if (type.isError) errors++;
    },
  });
  return errors;
}

/** The grammar that the code fits better. */
export function recogniseLanguage(code: string): CodeLanguage | "other" {
  const sample = code.slice(0, SAMPLE_LENGTH);
  const python = countErrors(pythonLanguage, sample);
  const javascript = countErrors(javascriptLanguage, sample);
  if (python > 0 && javascript > 0 && OTHER_LANGUAGES.test(sample)) return "other";
  if (python !== javascript) return python < javascript ? "python" : "javascript";
  return /\b(console|require|process)\b/.test(sample) ? "javascript" : "python";
}
