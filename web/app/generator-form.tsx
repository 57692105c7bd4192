import { Dices } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Drawing } from "../document/drawing";
import { carriedOver } from "../document/revise";
import type { Recipe } from "../engine/generating";
import { askLab } from "../engine/worker/client";
import { appWords } from "../i18n/app";
import { editorWords } from "../i18n/editor";
import { wordError } from "../i18n/errors";
import { pictureWords } from "../i18n/picture";
import { useLanguage, useWords } from "../i18n/words";
import { problemCode } from "../problems/problems";
import { Button } from "../ui/button";
import { NumberField } from "../ui/number-field";
import { firstExampleOf } from "./playground";

/** Kept while the page is open, so that the next maze is one click away. */
let remembered = { width: "21", height: "21", wallPercent: "45", rooms: "8", traps: "2", carved: false };

const freshSeed = (): string => String(Math.floor(Math.random() * 100_000));

/** Makes a seeded maze for the problem of `current`. */
export function GeneratorForm({ current, onMade }: { current: Drawing; onMade: (drawing: Drawing) => void }): VNode {
  const words = useWords(appWords);
  const { width, height } = useWords(editorWords);
  const { cancel } = useWords(pictureWords);
  const language = useLanguage();
  const [form, setForm] = useState({ ...remembered, seed: freshSeed() });
  const [error, setError] = useState<unknown>();
  const [busy, setBusy] = useState(false);
  const running = useRef<AbortController>(undefined);
  const { puzzle, problem } = current;
  const hasTraps = problem === "programmers-81304";

  function recipe(): Recipe {
    const seed = Number(form.seed);
    if (puzzle.kind === "graph")
      return { kind: "traps", rooms: Number(form.rooms), traps: hasTraps ? Number(form.traps) : 0, seed };
    const grid = { rule: puzzle.rule, width: Number(form.width), height: Number(form.height), seed };
    return form.carved
      ? { kind: "carved", ...grid }
      : { kind: "noise", ...grid, wallPercent: Number(form.wallPercent) };
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    remembered = form;
    running.current = new AbortController();
    const { signal } = running.current;
    setBusy(true);
    try {
      const made = { problem, puzzle: await askLab("generate", [recipe()], signal) };
      // Only the problems that take K as input may keep the generator's.
      const takesBreaks = problem === "boj-14442" || problem === "leetcode-1293";
      onMade((takesBreaks ? made : carriedOver(made, await firstExampleOf(problem))) ?? made);
    } catch (failure) {
      setError(signal.aborted ? undefined : failure);
    }
    setBusy(false);
  }

  const field = (name: Exclude<keyof typeof form, "carved">, label: string, least: number, most?: number): VNode => (
    <NumberField
      {...{ label, least, most }}
      value={form[name]}
      onInput={(value) => setForm({ ...form, [name]: value })}
    />
  );

  return (
    <form class="generator stack" onSubmit={submit}>
      <p class="muted">{words.generatesFor(problemCode(problem, language))}</p>
      <div class="row">
        {puzzle.kind === "grid" ? (
          <>
            <label class="number-field kind">
              <span class="caption">{words.kind}</span>
              <select
                class="field"
                onChange={(event) => setForm({ ...form, carved: event.currentTarget.selectedIndex === 1 })}
              >
                <option selected={!form.carved}>{words.noise}</option>
                <option selected={form.carved}>{words.carved}</option>
              </select>
            </label>
            {field("width", width, 1)}
            {field("height", height, 1)}
            {!form.carved && field("wallPercent", words.wallPercent, 0, 100)}
          </>
        ) : (
          <>
            {field("rooms", words.rooms, 2)}
            {hasTraps && field("traps", words.traps, 0, Math.max(0, Number(form.rooms) - 2))}
          </>
        )}
        {field("seed", words.seed, 0)}
        <Button label={words.generate} icon={Dices} look="primary" type="submit" disabled={busy} />
        {busy && <Button label={cancel} onClick={() => running.current?.abort()} />}
      </div>
      {error !== undefined && (
        <p class="notice error" role="alert">
          {wordError(error, language)}
        </p>
      )}
    </form>
  );
}
