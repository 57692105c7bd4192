import type { Signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answerSentence } from "../answer/sentence";
import { routeOf, type Solved } from "../document/solved";
import type { Area, State, StepQuery } from "../engine/trace-types";
import { stepsWords, transportWords } from "../i18n/steps";
import { useLanguage, useWords } from "../i18n/words";
import { Stage } from "../stage/stage";
import { Button } from "../ui/button";
import { Tabs } from "../ui/tabs";
import { CasesPanel } from "./cases-panel";
import { CodePanel } from "./code-panel";
import { AlgorithmNotes, Compare } from "./compare";
import { onKeys, usePane } from "./keys";
import { LAYERS_WINDOW, LayersPanel } from "./layers-panel";
import { prefersStillness } from "./motion";
import { Naming } from "./naming";
import { Narration } from "./narration";
import { type Algorithm, type Caption, captionAt, PANELS, type Panel } from "./options";
import { QueuePanel, queueQuery } from "./queue-panel";
import { StateGraphPicture } from "./state-graph";
import { StepPicture } from "./step-picture";
import { numberedArea, STEP_MS, TONES } from "./step-scene";
import { eventSentence, selectionSentence } from "./step-sentence";
import { TABLE_WINDOW, type TableCentre, TablePanel } from "./table-panel";
import { Tally } from "./tally";
import { Transport, transportKeys } from "./transport";
import { usePlayback } from "./use-playback";
import { useScoped } from "./use-scoped";
import { type Shot, useTrace } from "./use-trace";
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

function StepNarration(props: { shot: Shot; naming: Naming; quiet: boolean; onDeselect: () => void }): VNode {
  const words = useWords(stepsWords);
  const { naming, quiet } = props;
  const { event, shown, selected } = props.shot.view;
  const told = selected
    ? { tag: words.selected, text: selectionSentence(shown, naming) }
    : {
        tag: words.events[event.kind],
        text: eventSentence(event, props.shot.summary, naming),
        tone: TONES[event.kind],
      };
  return (
    <Narration {...told} quiet={quiet}>
      {selected && <Button label={words.deselect} icon={X} iconOnly shortcut="Esc" onClick={props.onDeselect} />}
    </Narration>
  );
}

/** The textbook search, event by event. */
export function StepsView({
  solved,
  step,
  algorithm,
  panels = PANELS,
  loop,
  autoplay,
  captions = [],
}: StepsViewProps): VNode {
  const words = useWords(stepsWords);
  const language = useLanguage();
  const pane = usePane();
  const { drawing } = solved;
  const { puzzle } = drawing;

  const [wanted, setWanted] = useState<Picture>(panels[0] === "states" || panels[0] === "compare" ? panels[0] : "maze");
  const [unfolded, setUnfolded] = useState(false);
  const [layer, setLayer] = useScoped<number>([puzzle]);
  const [numbers, setNumbers] = useScoped<Area>([puzzle]);
  const [selection, select] = useScoped<Partial<State>>([puzzle, algorithm.value, step.value]);
  const [centre, setCentre] = useScoped<TableCentre>([puzzle, step.value, selection]);

  const query: StepQuery = {
    step: Math.min(step.value, 2 ** 30),
    place: selection?.place,
    layer: selection?.memory ?? layer,
    numbers: numberedArea(puzzle) ?? numbers,
    queue: queueQuery(unfolded),
    table: puzzle.kind === "grid" ? LAYERS_WINDOW : { ...TABLE_WINDOW, ...centre },
    stateGraph: wanted === "states",
  };
  const { outcome, shot, outdated, busy, failed } = useTrace(drawing, algorithm.value, query);
  const last = outcome?.status === "traced" ? outcome.steps - 1 : undefined;
  const playback = usePlayback(step, { last, milliseconds: STEP_MS, loop, autoplay: autoplay && !prefersStillness() });

  const shown = failed || outcome?.status === "too-long" ? undefined : shot;
  const naming = new Naming(shown?.drawing ?? drawing, language, shown?.summary.traps);
  const pictures: Picture[] = ["maze"];
  if (panels.includes("states") && shown?.summary.hasStateGraph) pictures.push("states");
  if (panels.includes("compare")) pictures.push("compare");
  const picture = pictures.includes(wanted) ? wanted : "maze";
  const choice = outcome ?? shot?.summary;

  function watch(chosen: Algorithm, at: number): void {
    algorithm.value = chosen;
    step.value = at;
    if (picture === "compare") {
      setWanted("maze");
      pane.current?.focus({ preventScroll: true });
    }
  }

  function hold(state: Partial<State> | undefined): void {
    playback.nudge(0);
    select(state);
  }

  const onKeyDown = onKeys(
    shown && picture !== "compare"
      ? { ...transportKeys(playback, shown.view), ...(selection && { Escape: () => select(undefined) }) }
      : {},
  );

  function stepper(): VNode {
    if (!shown) {
      const refusal =
        outcome?.status === "too-long" && `${words.tooLong(outcome.limits)} ${answerSentence(solved, language)}.`;
      return (
        <>
          <Stage scene={{ drawing, route: refusal ? routeOf(solved) : undefined }} />
          <Narration text={refusal || (failed ? transportWords[language].failed : words.tracing)} />
        </>
      );
    }
    const { stateGraph, shown: state, step: at } = shown.view;
    const selectPlace = (place?: number): void =>
      hold(place === undefined ? undefined : { place, memory: state.turned && state.memory });
    return (
      <>
        {picture === "states" && stateGraph ? (
          <StateGraphPicture shot={shown} states={stateGraph} naming={naming} onSelect={hold} />
        ) : (
          <StepPicture
            shot={shown}
            naming={naming}
            milliseconds={playback.milliseconds}
            onSelect={selectPlace}
            onNumbers={setNumbers}
          />
        )}
        {captions.length > 0 && <p class="steps-caption">{captionAt(captions, at)}</p>}
        <StepNarration shot={shown} naming={naming} quiet={playback.playing} onDeselect={() => select(undefined)} />
        <Transport playback={playback} pops={shown.view} />
      </>
    );
  }

  function sidePanels(): VNode[] {
    if (picture === "compare") return [<AlgorithmNotes key="notes" algorithms={choice?.algorithms} />];
    if (!shown) return [];
    const { table } = shown.view;
    const common = { shot: shown, naming };
    const all: Partial<Record<Panel, VNode | false>> = {
      queue: <QueuePanel key="queue" {...common} onUnfold={() => setUnfolded(!unfolded)} />,
      table:
        table && shown.drawing.puzzle.kind === "graph" ? (
          <TablePanel key="table" {...common} table={table} onSelect={hold} onScroll={setCentre} />
        ) : (
          <LayersPanel key="layers" {...common} layer={layer} onLayer={setLayer} />
        ),
      cases: naming.remembers === "mask" && <CasesPanel key="cases" shot={shown} />,
      code: <CodePanel key="code" shot={shown} />,
    };
    return [...new Set(panels)].flatMap((panel) => all[panel] || []);
  }

  const side = sidePanels();
  const state = shown?.view.shown;
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys pressed on its controls */}
      <div
        ref={pane}
        class="pane-main player steps"
        tabIndex={-1}
        aria-busy={Boolean(shown && busy)}
        data-outdated={Boolean(shown && outdated)}
        onKeyDown={onKeyDown}
      >
        <div class="player-bar">
          {pictures.length > 1 && (
            <Tabs
              label={words.pictures}
              tabs={pictures.map((id) => ({ id, label: words[id] }))}
              selected={picture}
              onSelect={(id) => {
                playback.nudge(0);
                setWanted(id);
              }}
            />
          )}
          {state && picture !== "compare" && naming.remembers && (
            <Tally naming={naming} memory={state.memory} sprung={naming.sprung(state.memory)} />
          )}
          {choice && picture !== "compare" && (
            <select
              class="field"
              aria-label={words.algorithm}
              value={choice.algorithm}
              onChange={(event) => watch(event.currentTarget.value as Algorithm, 0)}
            >
              {choice.algorithms.map((each) => (
                <option key={each} value={each}>
                  {words.algorithms[each]}
                </option>
              ))}
            </select>
          )}
        </div>
        {picture === "compare" ? (
          <Compare drawing={drawing} algorithms={outcome?.algorithms} onWatch={watch} />
        ) : (
          stepper()
        )}
      </div>
      {side.length > 0 && (
        // biome-ignore lint/a11y/noStaticElementInteractions: the same
        <div class="pane-side player-side" tabIndex={-1} data-outdated={outdated} onKeyDown={onKeyDown}>
          {side}
        </div>
      )}
    </>
  );
}
