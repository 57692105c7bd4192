import { roomPosition } from "../document/drawing";
import { type GraphDrawing, lastRoom, withRoomAdded, withRoomAt, withTrapToggled } from "../document/graph-edits";
import { distance, ROOM_RADIUS } from "../render/graph-geometry";
import { type Gesture, type Pointer, TAP_SLOP } from "../stage/pointers";
import { roomAt, roomNear, targetAt } from "./graph-hit";
import { type GraphSession, without } from "./graph-session";

export type GraphTool = "draw" | "move" | "trap" | "erase";

interface Drag {
  drag(to: Pointer): void;
  drop(at: Pointer): void;
}

/** Pointing until the pointer has gone far enough to mean it, then dragging. A press that never does is a tap. */
function pointThenDrag(session: GraphSession, origin: Pointer, tap: () => void, { drag, drop }: Drag): Gesture {
  const base = session.drawing;
  let dragging = false;
  const cancel = (): void => {
    session.draft.value = undefined;
    session.workspace.cancel();
  };
  return {
    move(path) {
      const to = path[path.length - 1];
      dragging ||= distance(to, origin) * origin.scale > TAP_SLOP;
      if (!dragging || session.drawing !== base) return;
      session.select();
      drag(to);
    },
    end(at) {
      // A paste may replace the drawing in mid-gesture; the gesture then lapses.
      if (session.drawing !== base) cancel();
      else if (dragging) drop(at);
      else tap();
    },
    cancel,
  };
}

function moveRoom({ workspace, drawing }: GraphSession, room: number, origin: Pointer): Drag {
  const from = roomPosition(drawing, room);
  return {
    drag: ({ x, y }) =>
      workspace.preview(withRoomAt(drawing, room, { x: from.x + x - origin.x, y: from.y + y - origin.y })),
    drop: () => workspace.commit(),
  };
}

/** Dropped on a room, the road joins it; on empty space, a new room; back on its own room, nothing. */
function drawRoad(session: GraphSession, from: number): Drag {
  const { drawing } = session;
  return {
    drag(at) {
      const room = roomAt(drawing, at);
      session.draft.value = { from, to: room === undefined ? at : roomPosition(drawing, room) };
    },
    drop(at) {
      session.draft.value = undefined;
      const to = roomAt(drawing, at) ?? roomNear(drawing, at, 2 * ROOM_RADIUS);
      if (to === from) return;
      const target = to === undefined ? withRoomAdded(drawing, at) : drawing;
      // On a phone the keyboard would cover the picture, so there the time waits for a tap.
      session.connect(target, from, to ?? lastRoom(target), !at.touch);
    },
  };
}

function erase(session: GraphSession, origin: Pointer): Gesture {
  const { workspace } = session;
  const base = session.drawing;
  let drawing: GraphDrawing = base;
  let previous = origin;
  const move = (path: Pointer[]): void => {
    if (session.drawing !== base) return;
    const to = path[path.length - 1];
    // The stretch between two samples counts too, or a fast hand would skip roads.
    const stops = Math.floor((distance(previous, to) * to.scale) / 12) + 1;
    for (let stop = 1; stop <= stops; stop++) {
      const [x, y] = [
        previous.x + ((to.x - previous.x) * stop) / stops,
        previous.y + ((to.y - previous.y) * stop) / stops,
      ];
      const target = targetAt(drawing, { ...to, x, y });
      if (target) drawing = without(drawing, target);
    }
    previous = to;
    workspace.preview(drawing);
  };
  session.select();
  move([origin]);
  return { move, end: () => workspace.commit(), cancel: () => workspace.cancel() };
}

/** The gesture that a press begins. Without one, the press pans or ends in `tapGraph`. */
export function pressGraph(session: GraphSession, tool: GraphTool, at: Pointer): Gesture | undefined {
  session.draft.value = undefined;
  if (session.drawing.puzzle.kind !== "graph") return undefined;
  if (tool === "erase") return erase(session, at);
  const room = roomAt(session.drawing, at);
  if (room === undefined) return undefined;
  const drag = tool === "draw" && !at.shift ? drawRoad(session, room) : moveRoom(session, room, at);
  return pointThenDrag(session, at, () => tapGraph(session, tool, at), drag);
}

export function tapGraph(session: GraphSession, tool: GraphTool, at: Pointer): void {
  const { workspace, drawing } = session;
  if (drawing.puzzle.kind !== "graph") return;
  const target = targetAt(drawing, at);
  if (tool === "trap" && target?.room !== undefined) {
    workspace.commit(withTrapToggled(drawing, target.room));
    return;
  }
  const clear = roomNear(drawing, at, 2 * ROOM_RADIUS) === undefined;
  // With something selected, a tap on nothing only puts it down.
  if (!target && tool === "draw" && clear && !session.selection.peek()) workspace.commit(withRoomAdded(drawing, at));
  session.select(target, !at.touch);
}
