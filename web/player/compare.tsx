// Every algorithm that applies, run to its end on the same drawing.
import { Play } from "lucide-preact";
import type { VNode } from "preact";
import type { Drawing } from "../document/drawing";
import type { Puzzle } from "../engine/puzzle";
import type { StepView, TraceSummary } from "../engine/trace-types";
import { grouped, stepsWords, transportWords } from "../i18n/steps";
import { compareWords } from "../i18n/steps-compare";
import { useLanguage, useWords } from "../i18n/words";
import { boundsOf } from "../render/camera";
import type { Scene } from "../render/scene";
import { Stage } from "../stage/stage";
import { Button } from "../ui/button";
import { useAsync } from "../ui/use-async";
import { Fold } from "./fold";
import { Naming } from "./naming";
import { Narration } from "./narration";
import { openTrace } from "./open-trace";
import { ALGORITHMS, type Algorithm } from "./options";
import { paintPlace } from "./overlays";
import { markedCells, markedRooms } from "./step-scene";
import "./compare.css";

const FIGURES = ["settled", "pushes", "largestQueue"] as const;

const COMPLEXITY: Record<Algorithm, string> = {
  dijkstra: "O(E log V)",
  "zero-one-bfs": "O(V + E)",
  "a-star": "O(E log V)",
  bfs: "O(V + E)",
};

interface Run {
  algorithm: Algorithm;
  /** Missing where the search is too long. */
  end?: { summary: TraceSummary; view: StepView };
}

/** One after another, since the worker keeps only one large trace. */
async function runAll(puzzle: Puzzle, algorithms: Algorithm[], signal: AbortSignal): Promise<Run[]> {
  const runs: Run[] = [];
  for (const algorithm of algorithms) {
    const { outcome, view } = await openTrace(puzzle, algorithm, signal);
    const end =
      outcome.status === "traced"
        ? { summary: outcome, view: await view({ step: outcome.steps, allLayers: true }) }
        : undefined;
    runs.push({ algorithm, end });
  }
  return runs;
}

function sceneOf(drawing: Drawing, { end }: Run): Scene {
  if (!end) return { drawing };
  const { puzzle } = drawing;
  const { flaw, cost } = end.summary;
  const { marks } = end.view.picture;
  return {
    drawing,
    route: cost === undefined ? undefined : end.view.shown.path,
    ...(puzzle.kind === "grid" ? { cellColour: markedCells(puzzle, marks) } : { roomLook: markedRooms(puzzle, marks) }),
    over: flaw && [(frame) => paintPlace(frame, drawing, flaw.place, "bad")],
  };
}

type Watch = (algorithm: Algorithm, step: number) => void;

function Contender({
  drawing,
  run,
  runs,
  onWatch,
}: {
  drawing: Drawing;
  run: Run;
  runs: Run[];
  onWatch: Watch;
}): VNode {
  const words = useWords(compareWords);
  const name = useWords(stepsWords).algorithms[run.algorithm];
  const summary = run.end?.summary;
  const result =
    summary?.cost === undefined ? words.unreachable : (summary.flaw ? words.wrong : words.cost)(summary.cost);
  return (
    <section class="contender" aria-label={name} data-wrong={summary?.flaw !== undefined}>
      <header>
        <b>{name}</b>
        <span>{summary ? result : words.tooLong}</span>
        <Button
          label={words.watch(name)}
          icon={Play}
          iconOnly
          disabled={!summary}
          onClick={() => onWatch(run.algorithm, 0)}
        />
      </header>
      <Stage scene={sceneOf(drawing, run)} label={name} />
      <dl>
        {FIGURES.map((figure) => {
          const most = Math.max(...runs.map(({ end }) => end?.summary[figure] ?? 1));
          return (
            <div key={figure} style={{ "--share": `${(100 * (summary?.[figure] ?? 0)) / most}%` }}>
              <dt>{words[figure]}</dt>
              <dd>{summary ? grouped(summary[figure]) : "–"}</dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}

function Verdict({ drawing, runs, onWatch }: { drawing: Drawing; runs: Run[]; onWatch: Watch }): VNode {
  const words = useWords(compareWords);
  const language = useLanguage();
  const bfs = runs.find(({ algorithm }) => algorithm === "bfs")?.end?.summary;
  const { flaw, cost } = bfs ?? {};
  if (!bfs || !flaw || cost === undefined) {
    if (runs.some(({ end }) => !end)) return <Narration text={words.incomplete} />;
    if (cost === undefined) return <Narration text={words.exhausted} />;
    return <Narration text={bfs?.textbook === "bfs" ? words.agree : `${words.agree} ${words.lucky}`} />;
  }
  const state = new Naming(drawing, language, bfs.traps).state(flaw);
  const text =
    flaw.step === bfs.steps - 1
      ? words.stoppedEarly(cost, flaw.best)
      : words.refused(cost, state, flaw.kept, flaw.best);
  return (
    <Narration text={text}>
      <Button label={words.showFlaw} onClick={() => onWatch("bfs", flaw.step)} />
    </Narration>
  );
}

interface CompareProps {
  drawing: Drawing;
  /** Undefined while they are being worked out. */
  algorithms?: Algorithm[];
  onWatch: Watch;
}

export function Compare({ drawing, algorithms, onWatch }: CompareProps): VNode {
  const { tracing } = useWords(stepsWords);
  const { failed } = useWords(transportWords);
  const { puzzle } = drawing;
  const { width, height } = boundsOf(drawing);
  const { value: runs, error } = useAsync(
    (signal) => algorithms && runAll(puzzle, algorithms, signal),
    [puzzle, algorithms],
  );
  return (
    <>
      <div class="contenders">
        <div data-wide={width > 1.5 * height}>
          {runs?.map((run) => (
            <Contender key={run.algorithm} {...{ drawing, run, runs, onWatch }} />
          ))}
        </div>
      </div>
      {runs ? <Verdict {...{ drawing, runs, onWatch }} /> : <Narration text={error ? failed : tracing} />}
    </>
  );
}

export function AlgorithmNotes({ algorithms = [...ALGORITHMS] }: Pick<CompareProps, "algorithms">): VNode {
  const words = useWords(compareWords);
  const names = useWords(stepsWords).algorithms;
  return (
    <Fold title={words.differences}>
      <dl class="algorithm-notes">
        {ALGORITHMS.map((algorithm) => (
          <div key={algorithm}>
            <dt>
              {names[algorithm]} <code>{COMPLEXITY[algorithm]}</code>
            </dt>
            <dd>
              {words.ideas[algorithm]}{" "}
              {!algorithms.includes(algorithm) && (
                <em>{algorithm === "a-star" ? words.needsEstimate : words.needsZeroOne}</em>
              )}
            </dd>
          </div>
        ))}
      </dl>
      <p class="fold-note">{words.counting}</p>
    </Fold>
  );
}
