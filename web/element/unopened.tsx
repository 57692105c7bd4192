import type { VNode } from "preact";
import { elementWords } from "../i18n/element";
import { pictureWords } from "../i18n/picture";
import { type Language, useLanguage } from "../i18n/words";
import { useAsync } from "../ui/use-async";

const EMPTY_MODULE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

async function explain(failure: unknown, language: Language): Promise<string> {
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

/** The author's own content: until there is a picture, or under the reason why there will be none. */
export function Unopened({ failure }: { failure: unknown }): VNode {
  const language = useLanguage();
  const reason = useAsync(() => (failure ? explain(failure, language) : undefined), [failure, language]).value;
  return (
    <div class="embed-content" tabIndex={reason ? 0 : -1}>
      {reason && (
        <p class="notice error" role="alert">
          {reason}
        </p>
      )}
      <slot />
    </div>
  );
}
