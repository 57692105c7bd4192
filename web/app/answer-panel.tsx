import { CircleCheck, CircleX } from "lucide-preact";
import type { VNode } from "preact";
import { Answer } from "../answer/answer";
import { roadAt } from "../document/drawing";
import { routeOf, type Solved } from "../document/solved";
import type { GraphPuzzle, GridPuzzle, Route } from "../engine/puzzle";
import { askLab } from "../engine/worker/client";
import { appWords } from "../i18n/app";
import { wordError } from "../i18n/errors";
import { pictureWords } from "../i18n/picture";
import { useLanguage, useWords } from "../i18n/words";
import { isBroken } from "../render/grid-cells";
import { cellName } from "../render/grid-geometry";
import { Button } from "../ui/button";
import { useAsync } from "../ui/use-async";
import type { Playground } from "./playground";

const MOST_LISTED = 24;

function More({ total }: { total: number }): VNode | null {
  const { more } = useWords(pictureWords);
  return total > MOST_LISTED ? <span class="muted">{more(total - MOST_LISTED)}</span> : null;
}

function GridRoute({ grid, route }: { grid: GridPuzzle; route: Route }): VNode | null {
  const words = useWords(appWords);
  const broken = route.route.filter((cell) => isBroken(grid, cell));
  // Where every move costs 1, the sentence has said it all.
  if (broken.length === 0 && route.cost === route.route.length - 1) return null;
  return (
    <p class="route">
      <span class="muted">
        {words.routeLength(route.route.length - 1)}
        {broken.length > 0 && ` · ${words.breaksAt}`}
      </span>
      {Array.from(broken.subarray(0, MOST_LISTED), (cell) => (
        <span key={cell} class="chip broken">
          {cellName(grid, cell)}
        </span>
      ))}
      <More total={broken.length} />
    </p>
  );
}

function GraphRoute({
  graph,
  route: { route, roads = new Int32Array() },
}: {
  graph: GraphPuzzle;
  route: Route;
}): VNode {
  const words = useWords(appWords);
  const isTurned = (move: number): boolean => roadAt(graph, roads[move]).from !== route[move];
  return (
    <>
      <p class="route">
        {Array.from(route.subarray(0, MOST_LISTED), (room, index) => (
          <span key={index}>
            {index > 0 && (
              <span class={isTurned(index - 1) ? "arrow turned" : "arrow"}>{isTurned(index - 1) ? " ⇢ " : " → "}</span>
            )}
            <span class={graph.traps.includes(room) ? "chip trap" : "chip"}>{room}</span>
          </span>
        ))}
        <More total={route.length} />
      </p>
      {graph.traps.length > 0 && (
        <p class="legend muted">
          <span>
            <i class="legend-trap" /> {words.legendTrap}
          </span>
          <span>
            <i class="legend-move" /> {words.legendMove}
          </span>
          <span>
            <i class="legend-move turned" /> {words.legendTurned}
          </span>
        </p>
      )}
    </>
  );
}

/** The answer that came with a paste, beside ours. */
function Expected({ solved: { drawing }, expected }: { solved: Solved; expected: string }): VNode | null {
  const words = useWords(appWords);
  const { puzzle, problem } = drawing;
  const agrees = useAsync(
    (signal) => askLab("agrees", [puzzle, problem, expected], signal),
    [puzzle, problem, expected],
  ).value;
  if (agrees === undefined) return null;
  const Icon = agrees ? CircleCheck : CircleX;
  const shown = expected.length > 40 ? `${expected.slice(0, 40)}…` : expected;
  return (
    <p class="expected" style={{ color: agrees ? "var(--good)" : "var(--bad)" }}>
      <Icon size={16} aria-hidden />
      {agrees ? words.agrees(shown) : words.disagrees(shown)}
    </p>
  );
}

export function AnswerPanel({ playground: { workspace, reader } }: { playground: Playground }): VNode {
  const words = useWords(pictureWords);
  const { fewerStates } = useWords(appWords);
  const language = useLanguage();
  const solved = workspace.solved.value;
  const { drawing, solution, failure } = solved;
  const { puzzle } = drawing;
  const route = routeOf(solved);
  const reading = reader.reading.value;
  const expected = reading?.about.puzzle === puzzle ? reading.cases?.[reading.chosen ?? 0].expected : undefined;

  return (
    <div class="card answer-panel">
      <Answer solved={solved} />
      {expected !== undefined && solution && <Expected solved={solved} expected={expected} />}
      {solution?.status === "too-large" && <p class="answer-details muted">{fewerStates}</p>}
      {route && (
        <div class="answer-details">
          {puzzle.kind === "grid" ? (
            <GridRoute grid={puzzle} route={route} />
          ) : (
            <GraphRoute graph={puzzle} route={route} />
          )}
        </div>
      )}
      {!solution && !failure && (
        <div class="row after-a-moment">
          <progress aria-label={words.solving} />
          <Button label={words.cancel} onClick={() => workspace.solver.cancel()} />
        </div>
      )}
      {failure !== undefined && (
        <div class="row">
          {failure instanceof Error && <p class="notice error">{wordError(failure, language)}</p>}
          <Button label={words.retry} onClick={() => workspace.solver.retry()} />
        </div>
      )}
    </div>
  );
}
