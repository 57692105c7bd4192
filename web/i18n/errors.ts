import { fill, type Params } from "../engine/fill";
import { InputError } from "../engine/input-error";
import { REASONS, type Reason } from "../engine/reasons";
import { REASONS_KO } from "./reasons-ko";
import type { Language } from "./words";

export function wordReason({ reason, params }: { reason: Reason; params: Params }, language: Language): string {
  return fill((language === "ko" ? REASONS_KO : REASONS)[reason], params);
}

/** Any error as a sentence, led by its line and column if it has them. */
export function wordError(error: unknown, language: Language): string {
  if (!(error instanceof InputError)) {
    const detail = error instanceof Error ? error.message : String(error);
    return language === "ko" ? `문제가 생겼습니다: ${detail}` : `Something went wrong: ${detail}`;
  }
  if (language === "en") return error.message;
  return (error.line ? `${error.line}행 ${error.column}열: ` : "") + wordReason(error, language);
}
