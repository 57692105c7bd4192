// Which move a tap or an arrow key means.
import type { Drawing } from "../document/drawing";
import type { GraphDrawing } from "../document/graph-edits";
import { targetAt } from "../editor/graph-hit";
import type { Move } from "../engine/trace-types";
import type { Walk } from "../engine/walking";
import { distance } from "../render/graph-geometry";
import type { Point } from "../render/painter";
import type { Pointer } from "../stage/pointers";
import { placePoint } from "./overlays";
import type { Remark } from "./walker";

/** The cosine of the widest angle at which a move still counts as going that way. */
const LEAST_ALIGNMENT = { grid: 0.7, graph: 0.2 };

const isBlocked = (move: Move): number => Number(move.obstacle !== undefined);
const openThenCheap = (a: Move, b: Move): number => isBlocked(a) - isBlocked(b) || a.cost - b.cost;
const hereOf = ({ places }: Walk): number => places[places.length - 1];

/** The move that best follows a direction. An open one wins over a blocked one, and a cheap road over its twin. */
export function moveTowards(drawing: Drawing, walk: Walk, direction: Point): Move | undefined {
  const here = placePoint(drawing, hereOf(walk));
  const alignment = (move: Move): number => {
    const there = placePoint(drawing, move.place);
    const ahead = (there.x - here.x) * direction.x + (there.y - here.y) * direction.y;
    return ahead / (distance(here, there) * Math.hypot(direction.x, direction.y));
  };
  return walk.moves
    .filter((move) => alignment(move) >= LEAST_ALIGNMENT[drawing.puzzle.kind])
    .sort((a, b) => isBlocked(a) - isBlocked(b) || alignment(b) - alignment(a) || a.cost - b.cost)[0];
}

/** On a grid a tap anywhere steps towards it, since a cell may be smaller than a finger. */
export function moveByTap(drawing: Drawing, walk: Walk, at: Pointer): Move | Remark | undefined {
  if (drawing.puzzle.kind === "grid") {
    const here = placePoint(drawing, hereOf(walk));
    const direction = { x: at.x - here.x, y: at.y - here.y };
    return Math.max(Math.abs(direction.x), Math.abs(direction.y)) > 0.5
      ? moveTowards(drawing, walk, direction)
      : undefined;
  }
  const { room, road } = targetAt(drawing as GraphDrawing, at) ?? {};
  const [move] = walk.moves.filter(({ place, via }) => place === room || via === road).sort(openThenCheap);
  return move ?? (room === undefined || room === hereOf(walk) ? undefined : { noRoadTo: room });
}
