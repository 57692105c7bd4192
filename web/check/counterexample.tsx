import { ListOrdered } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { checkWords } from "../i18n/check";
import { useWords } from "../i18n/words";
import { Button } from "../ui/button";
import { CopyButton } from "../ui/copy-button";
import { CasePicture, type OpenInSteps, useDrawing } from "./case-picture";
import { CodePlace } from "./code-place";
import { DiagnosisNote } from "./diagnosis";
import type { Failed } from "./search/find";
import { readAnswer } from "./search/trial";

const LONGEST_OUTPUT = 120;

interface CounterexampleProps {
  failed: Failed;
  code: string;
  onOpenInSteps: OpenInSteps;
}

export function Counterexample({ failed, code, onOpenInSteps }: CounterexampleProps): VNode {
  const words = useWords(checkWords);
  const { problem, route, minimal, mistake, parting } = failed;
  const { testCase, run } = failed.failure;
  const drawing = useDrawing(problem, testCase.puzzle);
  const scene = useMemo(() => ({ drawing, route }), [drawing, route]);
  const status = run.status === "invalid" || run.status === "unsupported" ? "error" : run.status;
  const output = run.output.trim();
  const shown = output.length > LONGEST_OUTPUT ? `${output.slice(0, LONGEST_OUTPUT)}…` : output;
  const lastLineIsRight = status === "done" && readAnswer(output.split("\n").at(-1) ?? "") === testCase.answer;
  const place = status === "timeout" ? run.line && words.stillAt : status !== "flood" && run.message;

  return (
    <section class="card stack counterexample" aria-label={words.counterexample}>
      <h2>{words.failures[status]}</h2>
      <div class="case-figure">
        <CasePicture scene={scene} label={words.bestRoute} />
        <div class="stack">
          <dl class="case-answers">
            <div>
              <dt class="caption">{words.rightAnswer}</dt>
              <dd class="right">{testCase.answer}</dd>
            </div>
            <div>
              <dt class="caption">{words.yourAnswer}</dt>
              <dd class={shown.length > 8 ? "wrong long" : "wrong"}>{shown || words.noAnswer}</dd>
            </div>
          </dl>
          <div>
            <p class="caption">{words.judgeInput}</p>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long input scrolls */}
            <pre class="case-input" tabIndex={0}>
              {testCase.input.trimEnd()}
            </pre>
          </div>
          <div class="row">
            <Button label={words.openInSteps} icon={ListOrdered} onClick={() => onOpenInSteps(drawing)} />
            <CopyButton text={testCase.input} />
          </div>
        </div>
      </div>
      {place && <CodePlace code={code} message={place} line={run.line} />}
      {lastLineIsRight && <p class="notice">{words.extraOutput}</p>}
      {!minimal && !testCase.tiny && <p class="muted">{words.notMinimal}</p>}
      {mistake && <DiagnosisNote {...{ drawing, mistake, parting, onOpenInSteps }} />}
    </section>
  );
}
