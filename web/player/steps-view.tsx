import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answerSentence } from "../answer/sentence";
import { routeOf, type Solved } from "../document/solved";
import type { TooLong, TraceOutcome } from "../engine/trace-types";
import { stepsWords, transportWords } from "../i18n/steps";
import { useLanguage, useWords } from "../i18n/words";
import { Stage } from "../stage/stage";
import { Tabs } from "../ui/tabs";
import { AlgorithmNotes, Compare } from "./compare";
import { usePane } from "./keys";
import { prefersStillness } from "./motion";
import { judgeNote, Naming } from "./naming";
import { Narration } from "./narration";
import { type Algorithm, type Caption, PANELS, type Panel } from "./options";
import { MainPane, SidePane } from "./panes";
import { hasSidePanels, StepPanels } from "./step-panels";
import { STEP_MS } from "./step-scene";
import { Stepper } from "./stepper";
import { Tally } from "./tally";
import { transportKeys } from "./transport";
import { type Inspection, useInspection } from "./use-inspection";
import { usePlayback } from "./use-playback";
import { useTrace } from "./use-trace";
import "./steps-view.css";

type Picture = "maze" | "states" | "compare";

export interface StepsViewProps {
  solved: Solved;
  step: Signal<number>;
  /** Undefined is the textbook's choice, which also stands in for one that does not apply. */
  algorithm: Signal<Algorithm | undefined>;
  /** All by default. If the first is "states" or "compare", the view opens on it. */
  panels?: readonly Panel[];
  loop?: readonly [number, number];
  autoplay?: boolean;
  captions?: readonly Caption[];
}

function AlgorithmChoice({
  outcome,
  onChoose,
}: {
  outcome: TraceOutcome;
  onChoose: (algorithm: Algorithm) => void;
}): VNode {
  const words = useWords(stepsWords);
  return (
    <select
      class="field"
      aria-label={words.algorithm}
      value={outcome.algorithm}
      onChange={(event) => onChoose(event.currentTarget.value as Algorithm)}
    >
      {outcome.algorithms.map((each) => (
        <option key={each} value={each}>
          {words.algorithms[each]}
        </option>
      ))}
    </select>
  );
}

/** The drawing alone, and why there are no steps to show yet, or at all. */
function NoSteps({ solved, refusal, failed }: { solved: Solved; refusal?: TooLong; failed: boolean }): VNode {
  const language = useLanguage();
  const words = stepsWords[language];
  const waiting = failed ? transportWords[language].failed : words.tracing;
  return (
    <>
      <Stage scene={{ drawing: solved.drawing, route: refusal && routeOf(solved) }} />
      <Narration text={refusal ? `${answerSentence(solved, language)}. ${words.tooLong(refusal.limits)}` : waiting} />
    </>
  );
}

/** The textbook search, event by event. */
export function StepsView(props: StepsViewProps): VNode {
  const { solved, step, algorithm, panels = PANELS, loop, autoplay, captions = [] } = props;
  const { drawing } = solved;
  const words = useWords(stepsWords);
  const pane = usePane();
  const [wanted, setWanted] = useState<Picture>(panels[0] === "states" || panels[0] === "compare" ? panels[0] : "maze");
  const picked = useInspection(drawing.puzzle, algorithm.value, step.value);
  const tracing = useTrace(drawing, algorithm.value, {
    ...picked.query,
    stateGraph: wanted === "states" && panels.includes("states"),
  });
  const { outcome, shot, failed } = tracing;
  const last = outcome?.status === "traced" ? outcome.steps - 1 : undefined;
  const playback = usePlayback(step, { last, milliseconds: STEP_MS, loop, autoplay: autoplay && !prefersStillness() });
  const naming = new Naming(shot?.drawing ?? drawing, useLanguage(), shot?.summary.traps);

  const pictures: Picture[] = ["maze"];
  if (panels.includes("states") && shot?.summary.hasStateGraph) pictures.push("states");
  if (panels.includes("compare")) pictures.push("compare");
  const picture = pictures.includes(wanted) ? wanted : "maze";
  const comparing = picture === "compare";
  const stepping = comparing ? undefined : shot;
  const refusal = outcome?.status === "too-long" ? outcome : undefined;
  const choice = outcome ?? shot?.summary;

  function show(chosen: Picture): void {
    if (chosen === "compare") playback.pause();
    setWanted(chosen);
  }

  function watch(chosen: Algorithm, at = 0): void {
    algorithm.value = chosen;
    step.value = at;
    if (!comparing) return;
    show("maze");
    pane.current?.focus({ preventScroll: true });
  }

  const inspection: Inspection = {
    ...picked,
    select(state) {
      playback.pause();
      picked.select(state);
    },
  };
  const keys = stepping ? transportKeys(playback, stepping.view) : {};
  if (stepping?.view.selected) keys.Escape = () => picked.select(undefined);

  const memory = stepping?.view.shown.memory ?? 0;
  const outdated = stepping && tracing.outdated;
  return (
    <>
      <MainPane pane={pane} keys={keys} class="steps" busy={stepping && tracing.busy} outdated={outdated}>
        <div class="player-bar">
          {pictures.length > 1 && (
            <Tabs
              label={words.pictures}
              tabs={pictures.map((id) => ({ id, label: words[id] }))}
              selected={picture}
              onSelect={show}
            />
          )}
          {stepping && naming.remembers && <Tally naming={naming} memory={memory} sprung={naming.sprung(memory)} />}
          {choice && !comparing && <AlgorithmChoice outcome={choice} onChoose={watch} />}
        </div>
        {comparing && <Compare drawing={drawing} algorithms={outcome?.algorithms} onWatch={watch} />}
        {stepping && (
          <Stepper
            shot={stepping}
            {...{ naming, playback, inspection, captions }}
            closing={judgeNote(solved, naming.language)}
          />
        )}
        {!comparing && !stepping && <NoSteps {...{ solved, refusal, failed }} />}
      </MainPane>
      {hasSidePanels(panels, naming) && (
        <SidePane keys={keys} outdated={outdated}>
          {stepping && <StepPanels shot={stepping} {...{ naming, panels, inspection }} />}
          {(comparing || refusal) && <AlgorithmNotes algorithms={choice?.algorithms} />}
        </SidePane>
      )}
    </>
  );
}
