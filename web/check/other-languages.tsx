import { signal } from "@preact/signals";
import { Check, Download, ListOrdered, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CHECKED_PROBLEMS, type CheckedProblem, type Observation, type TestCase } from "../engine/checking";
import { askLab } from "../engine/worker/client";
import { checkWords } from "../i18n/check";
import { wordError } from "../i18n/errors";
import { useLanguage, useWords } from "../i18n/words";
import { PROBLEMS } from "../problems/problems";
import { Button } from "../ui/button";
import { CopyButton } from "../ui/copy-button";
import { download } from "../ui/download";
import { useAsync } from "../ui/use-async";
import { caseArchive } from "./case-archive";
import { type OpenInSteps, useDrawing } from "./case-picture";
import { DiagnosisNote } from "./diagnosis";
import { readAnswer } from "./search/trial";

/** What the learner has typed, by input. It is kept while they look at Steps. */
const outputs = signal<Record<string, string>>({});
const unfolded = signal(false);

function observed({ puzzle, input }: TestCase): Observation | undefined {
  const text = outputs.value[input]?.trim();
  if (!text) return undefined;
  return { puzzle, theirs: /time|tle|시간/i.test(text) ? "timeout" : readAnswer(text) };
}

const isWrong = (testCase: TestCase): boolean => (observed(testCase)?.theirs ?? testCase.answer) !== testCase.answer;

function CaseRow({ testCase, number }: { testCase: TestCase; number: number }): VNode {
  const words = useWords(checkWords);
  const { input, answer } = testCase;
  const wrong = isWrong(testCase);
  return (
    <li>
      <pre class="case-input">{input.trimEnd()}</pre>
      <CopyButton text={input} label={words.copyCase(number)} iconOnly />
      <input
        class="field"
        aria-label={words.outputOf(number)}
        placeholder={words.output}
        autocomplete="off"
        value={outputs.value[input] ?? ""}
        onInput={({ currentTarget }) => (outputs.value = { ...outputs.value, [input]: currentTarget.value })}
      />
      {observed(testCase) && (
        <span class={wrong ? "wrong" : "right"}>
          {wrong ? <X size={16} aria-hidden /> : <Check size={16} aria-hidden />}
          {wrong ? words.isWrong(answer) : words.isRight}
        </span>
      )}
    </li>
  );
}

interface ProblemProps {
  problem: CheckedProblem;
  onOpenInSteps: OpenInSteps;
}

/** For a full set of outputs, of which the first is wrong. */
function TypedDiagnosis({ problem, cases, onOpenInSteps }: ProblemProps & { cases: TestCase[] }): VNode | null {
  const words = useWords(checkWords);
  const drawing = useDrawing(problem, cases[0].puzzle);
  const { value } = useAsync(
    async (stop) => ({
      found: await askLab("diagnose", [problem, cases.flatMap((each) => observed(each) ?? [])], stop),
    }),
    [problem, outputs.value],
  );
  if (!value) return null;
  if (value.found) return <DiagnosisNote {...value.found} drawing={drawing} onOpenInSteps={onOpenInSteps} />;
  return (
    <>
      <p class="notice">{words.unknownMistake}</p>
      <Button label={words.openInSteps} icon={ListOrdered} onClick={() => onOpenInSteps(drawing)} />
    </>
  );
}

function TellingCases({ problem, onOpenInSteps }: ProblemProps): VNode {
  const words = useWords(checkWords);
  const language = useLanguage();
  const { value: cases = [], error } = useAsync((stop) => askLab("tellingCases", [problem], stop), [problem]);
  if (error) return <p class="notice error">{wordError(error, language)}</p>;
  const missing = cases.filter((each) => !observed(each)).length;
  const wrongFirst = [...cases.filter(isWrong), ...cases.filter((each) => !isWrong(each))];

  function conclusion(): VNode | null {
    if (missing === cases.length) return null;
    if (missing > 0) return <p class="muted">{words.remaining(missing)}</p>;
    if (!cases.some(isWrong)) return <p class="notice">{words.allRight}</p>;
    return <TypedDiagnosis problem={problem} cases={wrongFirst} onOpenInSteps={onOpenInSteps} />;
  }

  return (
    <>
      <ol class="telling-cases">
        {cases.map((testCase, index) => (
          <CaseRow key={testCase.input} testCase={testCase} number={index + 1} />
        ))}
      </ol>
      <div class="stack" aria-live="polite">
        {conclusion()}
      </div>
    </>
  );
}

function DownloadCases({ problem }: { problem: CheckedProblem }): VNode {
  const words = useWords(checkWords);
  const language = useLanguage();
  const [state, setState] = useState<{ busy?: boolean; error?: unknown }>({});

  async function save(): Promise<void> {
    setState({ busy: true });
    try {
      download(`${problem}-cases.zip`, new Blob([await caseArchive(askLab, problem)], { type: "application/zip" }));
      setState({});
    } catch (error) {
      setState({ error });
    }
  }

  return (
    <>
      <Button
        label={state.busy ? words.preparing : words.downloadCases}
        icon={Download}
        disabled={state.busy}
        onClick={save}
      />
      {state.error !== undefined && <p class="notice error">{wordError(state.error, language)}</p>}
    </>
  );
}

interface OtherLanguagesProps {
  chosen?: CheckedProblem;
  /** Unfolds it, whatever the learner last did. */
  open: boolean;
  onOpenInSteps: OpenInSteps;
}

/** The same diagnosis for code that cannot run here: the learner runs a few inputs, and types in the outputs. */
export function OtherLanguages({ chosen, open, onOpenInSteps }: OtherLanguagesProps): VNode {
  const words = useWords(checkWords);
  const language = useLanguage();
  const [picked, setPicked] = useState<CheckedProblem>(CHECKED_PROBLEMS[0]);
  const problem = chosen ?? picked;
  return (
    <details
      class="card other-languages"
      open={open || unfolded.value}
      onToggle={({ currentTarget }) => (unfolded.value = currentTarget.open)}
    >
      <summary>
        <h2>{words.otherTitle}</h2>
      </summary>
      {unfolded.value && (
        <div class="stack">
          {!chosen && (
            <select
              class="field"
              aria-label={words.problem}
              onChange={({ currentTarget }) => setPicked(CHECKED_PROBLEMS[currentTarget.selectedIndex])}
            >
              {CHECKED_PROBLEMS.map((id) => (
                <option key={id} selected={id === picked}>
                  {PROBLEMS[id].name[language]}
                </option>
              ))}
            </select>
          )}
          <p>
            {words.otherHelp} {words.outputHint}
          </p>
          <TellingCases problem={problem} onOpenInSteps={onOpenInSteps} />
          <DownloadCases problem={problem} />
        </div>
      )}
    </details>
  );
}
