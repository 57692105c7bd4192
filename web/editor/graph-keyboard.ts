import { roadAt, roadCount, roomPosition } from "../document/drawing";
import {
  lastRoom,
  withEnd,
  withRoadReversed,
  withRoomAdded,
  withRoomAt,
  withTrapToggled,
} from "../document/graph-edits";
import type { EditorWords } from "../i18n/editor";
import type { Point } from "../render/painter";
import { ARROW_STEPS, ARROWS, type Command, SHIFTED_ARROWS } from "./commands";
import { anchorOf, exists, roomNear, roomTowards, type Target } from "./graph-hit";
import type { GraphSession } from "./graph-session";

const NUDGE = 20;
const NEW_ROOM_GAP = 150;

/** Drawing by keyboard: the keys act on the selection. */
export function graphCommands(session: GraphSession, words: EditorWords): Command[] {
  const { workspace, draft } = session;
  const selected = (): Target | undefined => {
    const target = session.selection.peek();
    return target && exists(session.drawing, target) ? target : undefined;
  };
  const onRoom = (act: (room: number, key: number) => void) => (key: number) => {
    const room = selected()?.room;
    if (room !== undefined) act(room, key);
  };

  function selectTowards(arrow: number): void {
    const { drawing } = session;
    const from = selected();
    const room = from ? roomTowards(drawing, anchorOf(drawing, from), ARROW_STEPS[arrow]) : drawing.puzzle.start;
    if (room === undefined) return;
    session.select({ room });
    if (draft.value) draft.value = { ...draft.value, to: roomPosition(drawing, room) };
  }

  function nudge(room: number, arrow: number): void {
    const { x, y } = roomPosition(session.drawing, room);
    const to = { x: x + ARROW_STEPS[arrow].x * NUDGE, y: y + ARROW_STEPS[arrow].y * NUDGE };
    workspace.commit(withRoomAt(session.drawing, room, to), selected());
  }

  function addRoom(): void {
    const { drawing } = session;
    const { x, y } = anchorOf(drawing, selected() ?? { room: lastRoom(drawing) });
    const spiral = (turn: number): Point => {
      const [reach, angle] = [NEW_ROOM_GAP * (1 + Math.floor(turn / 6)), (turn * Math.PI) / 3];
      return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
    };
    let turn = 0;
    while (roomNear(drawing, spiral(turn), 0.6 * NEW_ROOM_GAP) !== undefined) turn++;
    workspace.commit(withRoomAdded(drawing, spiral(turn)));
    session.select({ room: lastRoom(session.drawing) });
  }

  function nextRoad(): void {
    const { puzzle } = session.drawing;
    const { room, road = -1 } = selected() ?? {};
    session.hub = room ?? session.hub;
    const all = Array.from({ length: roadCount(puzzle) }, (_, index) => index);
    const own = all.filter((index) => [roadAt(puzzle, index).from, roadAt(puzzle, index).to].includes(session.hub));
    const next = own.find((index) => index > road) ?? own[0];
    if (next !== undefined) session.select({ road: next });
  }

  function enter(): void {
    const target = selected();
    if (draft.value && target?.room !== undefined)
      session.connect(session.drawing, draft.value.from, target.room, true);
    else session.select(target, true);
  }

  function reverse(): void {
    const road = selected()?.road;
    if (road !== undefined) workspace.commit(withRoadReversed(session.drawing, road));
  }

  function remove(): void {
    const target = selected();
    draft.value = undefined;
    if (target) session.remove(target);
  }

  function cancel(): void {
    if (draft.value) draft.value = undefined;
    else session.select();
  }

  const commands: Command[] = [
    { keys: ARROWS, label: words.selectRoom, run: selectTowards },
    { keys: SHIFTED_ARROWS, label: words.moveRoom, run: onRoom(nudge) },
    { keys: ["KeyN"], label: words.addRoom, run: addRoom },
    {
      keys: ["KeyC"],
      label: words.connect,
      run: onRoom((from) => (draft.value = { from, to: roomPosition(session.drawing, from) })),
    },
    { keys: ["Enter"], label: words.editTime, run: enter },
    { keys: ["KeyO"], label: words.nextRoad, run: nextRoad },
    {
      keys: ["Space"],
      label: words.toggleTrap,
      run: onRoom((room) => workspace.commit(withTrapToggled(session.drawing, room))),
    },
    {
      keys: ["KeyS"],
      label: words.startHere,
      run: onRoom((room) => workspace.commit(withEnd(session.drawing, "start", room))),
    },
    {
      keys: ["KeyE"],
      label: words.exitHere,
      run: onRoom((room) => workspace.commit(withEnd(session.drawing, "exit", room))),
    },
    { keys: ["KeyR"], label: words.reverse, run: reverse },
    { keys: ["Delete", "Backspace"], label: words.remove, run: remove },
    { keys: ["Escape"], label: words.cancelGesture, run: cancel },
  ];
  return commands.map((command) => ({ ...command, onPicture: true }));
}
