import { signal } from "@preact/signals";
import { roadCount } from "../document/drawing";
import { type GraphDrawing, withoutRoad, withoutRoom, withRoadAdded } from "../document/graph-edits";
import type { Workspace } from "../document/workspace";
import type { Point } from "../render/painter";
import type { Target } from "./graph-hit";

/** What the graph editor knows besides the drawing. The pointer, the keys and the selection's buttons share it. */
export class GraphSession {
  readonly selection = signal<Target | undefined>(undefined);
  /** A road being drawn: its first room, and where its loose end is. */
  readonly draft = signal<{ from: number; to: Point } | undefined>(undefined);
  /** Asks the selected road's time field to take the focus. */
  readonly wantsTime = signal(false);
  /** The room whose roads the keyboard is going through. */
  hub = 1;

  constructor(readonly workspace: Workspace) {}

  get drawing(): GraphDrawing {
    return this.workspace.committed.peek() as GraphDrawing;
  }

  select(target?: Target, typeTime = false): void {
    this.selection.value = target;
    this.wantsTime.value = typeTime && target?.road !== undefined;
  }

  /** Adds a road to `drawing`, which may have just gained the room it leads to. */
  connect(drawing: GraphDrawing, from: number, to: number, typeTime: boolean): void {
    this.draft.value = undefined;
    this.workspace.commit(withRoadAdded(drawing, from, to));
    this.select({ road: roadCount(drawing.puzzle) }, typeTime);
  }

  remove(target: Target): void {
    this.select();
    this.workspace.commit(without(this.drawing, target));
  }
}

export const without = (drawing: GraphDrawing, { room, road }: Target): GraphDrawing =>
  room === undefined ? withoutRoad(drawing, road) : withoutRoom(drawing, room);
