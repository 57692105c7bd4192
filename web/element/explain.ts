import type { Language } from "../i18n/catalogue";
import { elementWords } from "../i18n/element";
import { pictureWords } from "../i18n/picture";

const EMPTY_MODULE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

/** Why an element has no picture, as a sentence. */
export async function explain(failure: unknown, language: Language): Promise<string> {
  try {
    await WebAssembly.compile(new Uint8Array(EMPTY_MODULE));
  } catch {
    return elementWords[language].needsWasm;
  }
  return import("../i18n/errors").then(
    ({ wordError }) => wordError(failure, language),
    () => pictureWords[language].loadFailed,
  );
}
