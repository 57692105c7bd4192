// The replay and the steps as numbered frames, for export. They are the scenes that the screen shows.
import { answerSentence } from "../answer/sentence";
import { routeOf, type Solved } from "../document/solved";
import { stepsWords } from "../i18n/steps";
import type { Language } from "../i18n/words";
import type { Scene } from "../render/scene";
import { Journey } from "./journey";
import { Naming } from "./naming";
import { openTrace } from "./open-trace";
import { type Algorithm, type Caption, captionAt } from "./options";
import { numberedArea, STEP_MS, stepScene } from "./step-scene";
import { eventSentence } from "./step-sentence";

export interface FilmFrame {
  scene: Scene;
  caption: string;
  milliseconds: number;
}

export interface Film {
  length: number;
  frame(index: number): Promise<FilmFrame>;
}

/** A long route gets fewer frames a move, and then fewer moves, so that its GIF stays small. */
const MOST_REPLAY_FRAMES = 120;
const FRAMES_A_ROAD = 12;
const SHORTEST_FRAME_MS = 40;
const PAUSE_MS = 900;
const ENDING_MS = 2500;

function still(solved: Solved, caption: string): Film {
  const scene = { drawing: solved.drawing, route: routeOf(solved) };
  return { length: 1, frame: async () => ({ scene, caption, milliseconds: ENDING_MS }) };
}

/** One still frame where there is no route. */
export async function replayFilm(solved: Solved, language: Language): Promise<Film> {
  const { drawing } = solved;
  const route = routeOf(solved);
  const answer = answerSentence(solved, language);
  if (!route || route.route.length === 1) return still(solved, answer);

  const journey = await Journey.along(drawing, route);
  const naming = journey.naming(drawing, language);
  const { moves } = journey;
  const perMove = Math.max(1, Math.min(route.roads ? FRAMES_A_ROAD : 1, Math.floor(MOST_REPLAY_FRAMES / moves)));
  const last = Math.min(moves * perMove, MOST_REPLAY_FRAMES);
  const pace = Math.max(SHORTEST_FRAME_MS, (journey.milliseconds * moves) / last);
  return {
    length: last + 1,
    async frame(index) {
      const time = Math.round((index * moves * perMove) / last) / perMove;
      const rests = index === 0 || (perMove > 1 && Number.isInteger(time));
      return {
        scene: journey.scene(drawing, time),
        caption: index === last ? answer : journey.sentence(naming, Math.ceil(time)),
        milliseconds: index === last ? ENDING_MS : rests ? PAUSE_MS : pace,
      };
    },
  };
}

export interface StepsRange {
  algorithm?: Algorithm;
  /** Both are included, and are brought within the trace. The default is all of it. */
  from?: number;
  to?: number;
  captions?: readonly Caption[];
}

/** One frame a step, under the author's caption or else the step's own sentence. */
export async function stepsFilm(solved: Solved, range: StepsRange, language: Language): Promise<Film> {
  const { drawing } = solved;
  const { outcome, view } = await openTrace(drawing.puzzle, range.algorithm);
  if (outcome.status === "too-long") return still(solved, stepsWords[language].tooLong(outcome.limits));

  const naming = new Naming(drawing, language, outcome.traps);
  const within = (step: number): number => Math.max(0, Math.min(step, outcome.steps - 1));
  const [from, to] = [within(range.from ?? 0), within(range.to ?? outcome.steps)].sort((a, b) => a - b);
  return {
    length: to - from + 1,
    async frame(index) {
      const step = from + index;
      const seen = await view({ step, numbers: numberedArea(drawing.puzzle) });
      return {
        scene: stepScene(drawing, seen, naming.sprung(seen.shown.memory)),
        caption: captionAt(range.captions ?? [], step) || eventSentence(seen.event, outcome, naming),
        milliseconds: step === to ? ENDING_MS : STEP_MS,
      };
    },
  };
}
