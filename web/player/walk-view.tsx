import { Ban, Lightbulb, type LucideIcon, RotateCcw, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Drawing } from "../document/drawing";
import { routeOf, type Solved } from "../document/solved";
import type { Move } from "../engine/trace-types";
import { pictureWords } from "../i18n/picture";
import { transportWords } from "../i18n/steps";
import { placeWords } from "../i18n/steps-places";
import { walkWords } from "../i18n/walk";
import { useLanguage, useWords } from "../i18n/words";
import type { Frame, Scene } from "../render/scene";
import { Stage } from "../stage/stage";
import { Button } from "../ui/button";
import { Fold } from "./fold";
import type { Journey } from "./journey";
import { JourneyTally } from "./journey-tally";
import { type Keys, usePane } from "./keys";
import { useGlide } from "./motion";
import { capitalised, judgeNote, type Naming } from "./naming";
import { Narration } from "./narration";
import { paintCellMove, paintPlace } from "./overlays";
import { MainPane, SidePane } from "./panes";
import { moveByTap, moveTowards } from "./steering";
import { walkSentence } from "./walk-sentence";
import { type Remark, Walker } from "./walker";
import "./walk-view.css";

const GLIDE_MS = { grid: 90, graph: 800 };
const MOST_LISTED_MOVES = 100;
const ARROWS = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

/** Adds the places that can be entered next, and the move that a remark is about. */
function withChoices(scene: Scene, drawing: Drawing, { walk, moves }: Journey, remark?: Remark): Scene {
  const { puzzle } = drawing;
  const hint = remark && "hint" in remark && remark.hint.status === "solved" ? remark.hint : undefined;
  const picked = hint
    ? { place: hint.route[1], via: hint.roads?.[0] }
    : remark && "blocked" in remark
      ? remark.blocked
      : undefined;
  const tone = hint ? "good" : "bad";
  const paintChoices = (frame: Frame): void => {
    for (const { place, obstacle } of walk.moves) {
      if (!obstacle && place !== picked?.place) paintPlace(frame, drawing, place, "route", true);
    }
    if (picked) paintPlace(frame, drawing, picked.place, tone, !hint);
    if (picked && puzzle.kind === "grid") paintCellMove(frame, puzzle, walk.places[moves], picked.place, tone);
  };
  return {
    ...scene,
    roadColour: (road, theme) => (road === picked?.via ? theme[tone] : undefined),
    under: [paintChoices, ...(scene.under ?? [])],
  };
}

function WaysOn({ moves, naming, onMove }: { moves: Move[]; naming: Naming; onMove: (via: number) => void }): VNode {
  const words = useWords(walkWords);
  const { directions } = useWords(placeWords);
  const nameOf = ({ place, via }: Move): string =>
    naming.drawing.puzzle.kind === "grid" ? directions[via] : capitalised(naming.place(place));
  const listed = [...moves.filter(({ obstacle }) => !obstacle), ...moves.filter(({ obstacle }) => obstacle)];
  return (
    <Fold title={words.waysOn}>
      <div class="row ways-on">
        {listed.slice(0, MOST_LISTED_MOVES).map((move) => (
          <Button
            key={move.via}
            label={move.obstacle ? nameOf(move) : words.way(nameOf(move), move.cost)}
            icon={move.obstacle && Ban}
            aria-disabled={move.obstacle !== undefined}
            onClick={() => onMove(move.via)}
          />
        ))}
      </div>
    </Fold>
  );
}

function Score({ cost, best }: { cost: number; best?: number }): VNode {
  const words = useWords(walkWords);
  const bar = (label: string, value: number | undefined): VNode => (
    <div
      style={{ "--share": `${(100 * (value ?? 0)) / Math.max(1, cost, best ?? 0)}%` }}
      data-over={value !== undefined && value > (best ?? value)}
    >
      <dt>{label}</dt>
      <dd>{value ?? "–"}</dd>
    </div>
  );
  return (
    <Fold title={words.score}>
      <dl class="score">
        {bar(words.you, cost)}
        {bar(words.best, best)}
      </dl>
    </Fold>
  );
}

/** The maze as a game, under the real rules. */
export function WalkView({ solved }: { solved: Solved }): VNode {
  const language = useLanguage();
  const words = walkWords[language];
  const pane = usePane();
  const { drawing } = solved;
  const walker = useMemo(() => new Walker(drawing), [drawing.puzzle]);
  const { journey, remark } = walker.state.value;
  const moves = journey?.moves ?? 0;
  const time = Math.min(useGlide(moves, GLIDE_MS[drawing.puzzle.kind]), moves);
  const naming = journey?.naming(drawing, language);
  const best = routeOf(solved)?.cost;

  const keys: Keys = {
    Backspace: () => walker.undo(),
    "$mod+KeyZ": () => walker.undo(),
    KeyH: () => walker.hint(),
    KeyR: () => walker.restart(),
  };
  for (const [key, direction] of Object.entries(ARROWS)) {
    keys[key] = () => walker.move((walk) => moveTowards(drawing, walk, direction));
  }

  function take(via: number): void {
    // The button may be gone after the move, and the focus must not go with it.
    pane.current?.focus({ preventScroll: true });
    walker.move((walk) => walk.moves.find((move) => move.via === via));
  }

  const action = (label: string, icon: LucideIcon, key: string, idle: boolean): VNode => (
    <Button
      {...{ label, icon }}
      iconOnly={key !== "KeyH"}
      shortcut={key.replace("Key", "")}
      aria-disabled={idle}
      onClick={keys[key]}
    />
  );

  const scene = journey?.scene(drawing, time) ?? { drawing };
  const arrived = journey?.walk.arrived ?? false;
  const cost = journey?.walk.costs[moves] ?? 0;
  const closing = arrived && cost === best ? judgeNote(solved, language) : "";
  const waiting = remark ? transportWords[language].failed : pictureWords[language].loading;
  return (
    <>
      <MainPane pane={pane} keys={keys} busy={!journey}>
        <div class="player-bar">
          {journey && naming ? <JourneyTally {...{ journey, naming, time }} /> : <div class="tally" />}
          <div class="walk-actions">
            {action(words.undo, Undo2, "Backspace", moves === 0)}
            {action(words.restart, RotateCcw, "KeyR", moves === 0)}
            {action(words.hint, Lightbulb, "KeyH", arrived)}
          </div>
        </div>
        <Stage
          scene={journey && time === moves ? withChoices(scene, drawing, journey, remark) : scene}
          reveal={journey?.pointAt(drawing, moves)}
          cursor="pointer"
          onTap={(at) => walker.move((walk) => moveByTap(drawing, walk, at))}
        />
        <Narration
          text={journey && naming ? walkSentence(journey, remark, naming, best) + closing : waiting}
          tag={arrived ? words.exit : undefined}
          tone="good"
        />
      </MainPane>
      <SidePane keys={keys} class="walk-side">
        <Score cost={cost} best={best} />
        {journey && naming && !arrived && <WaysOn moves={journey.walk.moves} naming={naming} onMove={take} />}
      </SidePane>
    </>
  );
}
