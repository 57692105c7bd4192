import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import type { GraphDrawing } from "../document/graph-edits";
import { roomAt } from "../editor/graph-hit";
import { type Area, Mark, type State } from "../engine/trace-types";
import { cellAt, visibleWindow } from "../render/grid-geometry";
import type { Layer } from "../render/scene";
import type { Pointer } from "../stage/pointers";
import { Stage } from "../stage/stage";
import type { LayerChoice } from "./layers-panel";
import { Legend } from "./legend";
import { eased, useEarlier, useProgress } from "./motion";
import type { Naming } from "./naming";
import { placePoint } from "./overlays";
import { numberedArea, stepScene } from "./step-scene";
import type { Shot } from "./use-trace";

const SMALLEST_NUMBERED_CELL = 18;
const NUMBERS_MARGIN = 16;
const SWING_MS = 450;
/** Among more, no eye would follow a swing, and each frame of it would hold up the next step. */
const MOST_SWUNG_ROADS = 250;

interface StepPictureProps {
  shot: Shot;
  naming: Naming;
  layer: LayerChoice;
  /** How long a step lasts. */
  milliseconds: number;
  onSelect: (state: Partial<State> | undefined) => void;
  /** Zooming into a large grid has brought these cells' numbers into view. */
  onNumbers: (area: Area) => void;
}

export function StepPicture({
  shot: { drawing, view },
  naming,
  layer,
  milliseconds,
  onSelect,
  onNumbers,
}: StepPictureProps): VNode {
  const { puzzle } = drawing;
  const { memory, turned, place } = view.shown;
  const earlier = useEarlier(turned, memory);
  const swings = turned && turned.length <= MOST_SWUNG_ROADS && milliseconds > SWING_MS / 2;
  const swing = eased(useProgress(memory, swings ? Math.min(SWING_MS, milliseconds * 0.8) : 0));

  const askForNumbers: Layer = (frame) => {
    if (puzzle.kind !== "grid" || numberedArea(puzzle) || frame.camera.scale < SMALLEST_NUMBERED_CELL) return;
    const { left, top, right, bottom } = visibleWindow(frame, puzzle);
    const held = view.picture.window;
    const covered =
      left >= held.left && top >= held.top && right <= held.left + held.width && bottom <= held.top + held.height;
    if (covered || right <= left || bottom <= top) return;
    const margin = NUMBERS_MARGIN;
    onNumbers({
      left: left - margin,
      top: top - margin,
      width: right - left + 2 * margin,
      height: bottom - top + 2 * margin,
    });
  };

  function select(at: Pointer): void {
    const tapped = puzzle.kind === "grid" ? cellAt(puzzle, at) : roomAt(drawing as GraphDrawing, at);

    // A place that the pictured layer has not reached stands for its cheapest state in another.
    const mark = view.picture.marks[(tapped ?? 0) - (puzzle.kind === "graph" ? puzzle.firstRoom : 0)];
    const pictured =
      layer === "all" || mark === Mark.inOtherLayer ? undefined : view.selected ? memory : (layer ?? memory);
    onSelect(tapped === undefined ? undefined : { place: tapped, memory: pictured });
  }

  const scene = useMemo(() => {
    const made = stepScene(drawing, view, naming.sprung(memory));
    if (swing < 1 && turned && earlier) {
      made.roadTurn = (road) => (turned[road] === earlier[road] ? turned[road] : earlier[road] + swing);
    }
    made.over?.push(askForNumbers);
    return made;
  }, [drawing, view, swing]);
  return (
    <Stage scene={scene} reveal={placePoint(drawing, place)} cursor="pointer" onTap={select}>
      <Legend layered={naming.remembers !== undefined && layer !== "all"} />
    </Stage>
  );
}
