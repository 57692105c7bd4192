import { computed, signal } from "@preact/signals";
import { Search, Square } from "lucide-preact";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { CheckedProblem } from "../engine/checking";
import { checkWords } from "../i18n/check";
import { useWords } from "../i18n/words";
import { Button } from "../ui/button";
import { CodeEditor } from "./code-editor";
import { LANGUAGE_NAMES, recogniseLanguage } from "./language";
import { CODE_LANGUAGES, type CodeLanguage } from "./sandbox/protocol";
import { code, setCode, unsaved } from "./saved-code";
import { check, startCheck, stopCheck } from "./session";

const recognised = computed(() => recogniseLanguage(code.value));
const override = signal<CodeLanguage | undefined>(undefined);
export const codeLanguage = computed(() => override.value ?? recognised.value);

function LanguageSelect(): VNode {
  const words = useWords(checkWords);
  const found = code.value.trim() === "" ? "other" : recognised.value;
  return (
    <select
      class="field"
      aria-label={words.language}
      value={override.value ?? ""}
      onChange={({ currentTarget }) => (override.value = CODE_LANGUAGES.find((id) => id === currentTarget.value))}
    >
      <option value="">{found === "other" ? words.automatic : words.recognised(LANGUAGE_NAMES[found])}</option>
      {CODE_LANGUAGES.map((id) => (
        <option key={id} value={id}>
          {LANGUAGE_NAMES[id]}
        </option>
      ))}
    </select>
  );
}

const running = computed(() => check.value?.running ?? false);

export function CodePane({ chosen }: { chosen?: CheckedProblem }): VNode {
  const words = useWords(checkWords);
  const help = useId();
  const language = codeLanguage.value;

  function find(): void {
    const language = codeLanguage.peek();
    if (language !== "other") startCheck({ code: code.peek(), language, chosen, seed: 0 });
  }

  function onChange(text: string): void {
    const before = recognised.peek();
    setCode(text);
    // A choice made for one program says nothing about the next.
    if (recognised.peek() !== before) override.value = undefined;
  }

  return (
    <div class="pane-main check-code">
      <CodeEditor
        initial={code.peek()}
        language={language === "other" ? "javascript" : language}
        label={words.yourSolution}
        hint={words.pasteHere}
        describedBy={help}
        onChange={onChange}
        onSubmit={find}
      />
      <div class="check-actions stack">
        {language === "other" && <p class="notice">{words.otherLanguage}</p>}
        {unsaved.value && <p class="notice error">{words.unsaved}</p>}
        <div class="row">
          <Button
            label={words.find}
            icon={Search}
            look="primary"
            disabled={running.value || language === "other" || code.value.trim() === ""}
            onClick={find}
          />
          {running.value && <Button label={words.stop} icon={Square} onClick={stopCheck} />}
          <LanguageSelect />
        </div>
        <p id={help} class="muted">
          {words.editorHelp}
        </p>
      </div>
    </div>
  );
}
