import { roadAt } from "../document/drawing";
import type { MoveEvent, SearchEvent, StepView, TraceSummary } from "../engine/trace-types";
import { placeWords } from "../i18n/steps-places";
import { type QueueEnd, sentenceWords } from "../i18n/steps-sentences";
import { arrow, capitalised, type Naming, sum } from "./naming";

const LONGEST_SPELLED_ROUTE = 16;

/** Why the move is open or shut. */
function circumstance({ move, roadCase }: MoveEvent, naming: Naming): string {
  const { puzzle } = naming.drawing;
  if (puzzle.kind === "grid" || !roadCase) return naming.gridMove(move);
  const words = sentenceWords[naming.language];
  const { from, to } = roadAt(puzzle, move.via);
  const road = arrow(from, to);
  if (from === to) return words.loop(road);
  if (!naming.traps.includes(from) && !naming.traps.includes(to)) return words.road(road);
  if (!roadCase.turned) return roadCase.fromSprung ? words.bothSprung(road) : words.neitherSprung(road);
  const [sprung, other] = roadCase.fromSprung ? [from, to] : [to, from];
  return words.oneSprung(sprung, other, road, arrow(to, from));
}

function consequence({ kind, move, total, known }: MoveEvent, { algorithm }: TraceSummary, naming: Naming): string {
  const words = sentenceWords[naming.language];
  const state = naming.state(move);
  const end: QueueEnd = algorithm === "zero-one-bfs" ? (move.cost === 0 ? "front" : "back") : undefined;
  if (known === undefined) return capitalised(words.first(state, end));
  if (kind === "relaxed") return words.better(state, known, end);
  return total < known ? words.refused(state, known) : words.notBetter(state, known);
}

/** One event in words, with its real numbers. */
export function eventSentence(event: SearchEvent, summary: TraceSummary, naming: Naming): string {
  const words = sentenceWords[naming.language];
  const { here } = event;
  const state = naming.state(here);
  switch (event.kind) {
    case "start":
      return words.start(state);
    case "pop":
      if (summary.algorithm === "a-star") return words.popEstimated(state, sum(here.cost, here.estimate));
      return (summary.algorithm === "dijkstra" ? words.popLeast : words.popFront)(state, here.cost);
    case "stale":
      return words.stale(state, here.cost, event.known);
    case "goal":
      return words.goal(naming.place(here.place), here.cost) + (summary.flaw ? ` ${words.wrongGoal}` : "");
    case "exhausted":
      return words.exhausted;
    default: {
      const { obstacle, cost } = event.move;
      const { explained, obstacles, paid } = placeWords[naming.language];
      const move = circumstance(event, naming);
      if (obstacle) return `${explained(move, obstacles[obstacle])}.`;
      return `${paid(move, sum(here.cost, cost))} ${consequence(event, summary, naming)}`;
    }
  }
}

export function selectionSentence(shown: StepView["shown"], naming: Naming): string {
  const { route, roads } = shown.path;
  const spelled = roads && route.length <= LONGEST_SPELLED_ROUTE ? route.join(" → ") : "";
  return sentenceWords[naming.language].selected(naming.state(shown), shown.cost, spelled);
}
