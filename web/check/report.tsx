import { Dices } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CHECKED_PROBLEMS, type CheckedProblem, STAGES } from "../engine/checking";
import { checkWords } from "../i18n/check";
import { wordError } from "../i18n/errors";
import { type Language, useLanguage, useWords } from "../i18n/words";
import { PROBLEMS, problemCode } from "../problems/problems";
import { Button } from "../ui/button";
import { adviceFor } from "./advice";
import type { OpenInSteps } from "./case-picture";
import { CodePlace } from "./code-place";
import { Counterexample } from "./counterexample";
import { LANGUAGE_NAMES } from "./language";
import { code } from "./saved-code";
import { type Check, check, startCheck } from "./session";
import { StageList } from "./stage-list";

const titleOf = (problem: CheckedProblem, language: Language): string =>
  `${PROBLEMS[problem].name[language]} (${problemCode(problem, language)})`;

function headline(current: Check | undefined, language: Language): string {
  const words = checkWords[language];
  if (!current) return words.introTitle;
  const { verdict, progress, loaded } = current;
  if (verdict?.kind === "passed") return words.passed(verdict.cases);
  if (verdict?.kind === "failed") return words.found;
  if (verdict) return words.unrunnable[verdict.why];
  const name = LANGUAGE_NAMES[current.language];
  if (current.error) return loaded < 1 ? words.loadFailed(name) : wordError(current.error, language);
  if (!current.running) return words.stopped;
  if (progress) return progress.shrinking ? words.shrinking : words.trying;
  return loaded > 0 && loaded < 1 ? words.downloading(name, Math.floor(100 * loaded)) : words.starting(name);
}

/** From 0 to 1, or undefined where there is no telling. */
function shareDone({ progress, loaded }: Check): number | undefined {
  if (!progress) return loaded > 0 && loaded < 1 ? loaded : undefined;
  const tally = progress.tallies[progress.stage];
  if (progress.shrinking || !tally) return undefined;
  return (STAGES.indexOf(progress.stage) + tally.passed / tally.total) / STAGES.length;
}

function Ending({ current }: { current: Check }): VNode | null {
  const words = useWords(checkWords);
  const language = useLanguage();
  const { verdict } = current;
  if (verdict?.kind === "unrunnable") {
    return (
      <>
        {verdict.run.message && <CodePlace code={current.code} message={verdict.run.message} line={verdict.run.line} />}
        {(verdict.why === "no-entry" || verdict.why === "unrecognised") && <p>{words.expectedShape}</p>}
      </>
    );
  }
  if (verdict?.kind !== "passed") return null;
  const cutShort = Object.values(current.progress?.tallies ?? {}).some(({ passed, total }) => passed < total);
  const again = (): unknown => startCheck({ ...current, seed: current.seed + 1 });
  return (
    <>
      <p>{words.noProof}</p>
      {cutShort && !verdict.unfinished && <p class="muted">{words.cutShort}</p>}
      {adviceFor(verdict, current.code, language).map((advice) => (
        <p key={advice} class="notice">
          {advice}
        </p>
      ))}
      {current.code === code.value && <Button label={words.tryOthers} icon={Dices} onClick={again} />}
    </>
  );
}

function WhatIsChecked({ current: { progress }, switched }: { current: Check; switched?: boolean }): VNode | null {
  const words = useWords(checkWords);
  const language = useLanguage();
  if (!progress) return null;
  return (
    <p class={switched ? "notice switched" : "muted"}>
      {words.checking(titleOf(progress.problem, language))}, {progress.call ? words.byCall : words.byStdin}.{" "}
      {switched && words.switched}
    </p>
  );
}

/** How the check is going, or how it ended. */
export function Report({ chosen, onOpenInSteps }: { chosen?: CheckedProblem; onOpenInSteps: OpenInSteps }): VNode {
  const words = useWords(checkWords);
  const language = useLanguage();
  const current = check.value;
  const verdict = current?.verdict;
  const switched = current?.progress !== undefined && current.progress.problem !== current.chosen;
  const top = useRef<HTMLDivElement>(null);
  const shown = useRef(verdict);
  // On a phone the report is below the fold.
  useLayoutEffect(() => {
    if (verdict && verdict !== shown.current) top.current?.scrollIntoView({ block: "nearest" });
  }, [verdict]);

  const [first, second] = CHECKED_PROBLEMS.map((id) => titleOf(id, language));
  return (
    <div class="stack" ref={top}>
      {verdict && current.code !== code.value && <p class="notice">{words.edited}</p>}
      {switched && <WhatIsChecked current={current} switched />}
      {verdict?.kind === "failed" && current && (
        <Counterexample failed={verdict} code={current.code} onOpenInSteps={onOpenInSteps} />
      )}
      <div class="card stack check-report" data-outcome={current?.running ? "running" : verdict?.kind}>
        <h2 aria-live="polite">{headline(current, language)}</h2>
        {!current && <p>{words.intro}</p>}
        {!chosen && !current?.progress && <p class="notice">{words.twoProblems(first, second)}</p>}
        {current?.running && (
          <progress key={shareDone(current) === undefined} aria-label={words.progress} value={shareDone(current)} />
        )}
        {current && <Ending current={current} />}
        {verdict?.kind !== "unrunnable" && <StageList check={current} />}
        {current && !switched && <WhatIsChecked current={current} />}
      </div>
    </div>
  );
}
