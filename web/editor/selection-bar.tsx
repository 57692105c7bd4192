import { ArrowLeftRight, Diamond, Flag, Play, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { roadAt } from "../document/drawing";
import { type GraphDrawing, withEnd, withRoadReversed, withTime, withTrapToggled } from "../document/graph-edits";
import { editorWords } from "../i18n/editor";
import { useWords } from "../i18n/words";
import { toScreen } from "../render/camera";
import { ROOM_RADIUS } from "../render/graph-geometry";
import type { Surface } from "../stage/surface";
import { Button } from "../ui/button";
import { anchorOf, type Target } from "./graph-hit";
import type { GraphSession } from "./graph-session";

interface BarProps {
  session: GraphSession;
  drawing: GraphDrawing;
  target: Target;
  surface: Surface;
  longestTime: number;
}

const focusPicture = (from: Element): void => from.closest(".stage")?.querySelector("canvas")?.focus();

function TimeField({
  session,
  road,
  longestTime,
}: Pick<BarProps, "session" | "longestTime"> & { road: number }): VNode {
  const words = useWords(editorWords);
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string>();
  // One visit to the field is one history entry, and Escape returns to the time it found.
  const visit = useRef({ time: 0 });
  const { time } = roadAt(session.drawing.puzzle, road);
  const isTime = (text: string): boolean => /^\s*\d+\s*$/.test(text) && Number(text) <= longestTime;
  const setTime = (next: number): void =>
    session.workspace.commit(withTime(session.drawing, road, next), visit.current);

  useLayoutEffect(() => {
    if (session.wantsTime.value) field.current?.focus({ preventScroll: true });
    session.wantsTime.value = false;
  }, [session.wantsTime.value]);

  const invalid = typed !== undefined && typed !== "" && !isTime(typed);
  return (
    <label class="time-field">
      <span class="caption">{words.time}</span>
      <input
        ref={field}
        class="field"
        inputMode="numeric"
        value={typed ?? time}
        aria-invalid={invalid}
        onFocus={({ currentTarget }) => {
          visit.current = { time };
          currentTarget.select();
        }}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          // "1.5" must not leave the 1 that was typed on the way to it.
          setTime(isTime(value) ? Number(value) : visit.current.time);
        }}
        onBlur={() => setTyped(undefined)}
        onKeyDown={(event) => {
          if (event.key === "Escape") setTime(visit.current.time);
          if (event.key === "Escape" || (event.key === "Enter" && !invalid)) {
            focusPicture(event.currentTarget);
            session.select();
          }
        }}
      />
      {invalid && (
        <span class="notice error" role="alert">
          {words.wholeNumber(0, longestTime)}
        </span>
      )}
    </label>
  );
}

/** The selected room's or road's controls, floating beside it. */
export function SelectionBar({ session, drawing, target, surface, longestTime }: BarProps): VNode {
  const words = useWords(editorWords);
  const { room, road } = target;
  const { puzzle } = drawing;
  const commit = (next: GraphDrawing): void => session.workspace.commit(next);
  const camera = surface.camera.value;
  const { x, y } = toScreen(camera, anchorOf(drawing, target));
  const gap = (room === undefined ? 14 : 1.3 * ROOM_RADIUS) * camera.scale + 10;
  const below = y + gap + 56 < surface.size.height;
  // Sliding the bar by its own share of the width keeps it inside the picture at either edge.
  const share = x < 150 ? x / 300 : x > surface.size.width - 150 ? 1 - (surface.size.width - x) / 300 : 0.5;
  const style = {
    left: `${x}px`,
    top: `${below ? y + gap : y - gap}px`,
    translate: `${-100 * share}% ${below ? 0 : -100}%`,
  };

  return (
    <div class="selection-bar" style={style}>
      {room === undefined ? (
        <>
          <TimeField key={road} {...{ session, road, longestTime }} />
          <Button
            label={words.reverse}
            icon={ArrowLeftRight}
            iconOnly
            onClick={() => commit(withRoadReversed(session.drawing, road))}
          />
        </>
      ) : (
        <>
          <Button
            label={words.trap}
            icon={Diamond}
            look="quiet"
            aria-pressed={puzzle.traps.includes(room)}
            onClick={() => commit(withTrapToggled(session.drawing, room))}
          />
          <Button
            label={words.start}
            icon={Play}
            look="quiet"
            aria-pressed={puzzle.start === room}
            onClick={() => commit(withEnd(session.drawing, "start", room))}
          />
          <Button
            label={words.exit}
            icon={Flag}
            look="quiet"
            aria-pressed={puzzle.exit === room}
            onClick={() => commit(withEnd(session.drawing, "exit", room))}
          />
        </>
      )}
      <Button
        label={words.remove}
        icon={Trash2}
        iconOnly
        disabled={room !== undefined && puzzle.rooms === 1}
        onClick={({ currentTarget }) => {
          focusPicture(currentTarget);
          session.remove(target);
        }}
      />
    </div>
  );
}
