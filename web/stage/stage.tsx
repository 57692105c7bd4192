import { Maximize, Minus, Plus } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isDrawable } from "../document/drawing";
import { pictureWords } from "../i18n/picture";
import { useWords } from "../i18n/words";
import { boundsOf } from "../render/camera";
import type { Point } from "../render/painter";
import type { Scene } from "../render/scene";
import { Button } from "../ui/button";
import { useIsGuest, useTheme } from "../ui/root";
import { type PointerHandlers, PointerTracker } from "./pointers";
import { Surface } from "./surface";
import "./stage.css";

const ZOOM_STEP = 1.4;

interface StageProps extends PointerHandlers {
  scene: Scene;
  /** The accessible name. Only the main picture of a view should keep the default, "Drawing". */
  label?: string;
  /** The view fits the drawing again when this changes. By default, when the drawing's bounds do. */
  fitKey?: unknown;
  /** A point of the world to keep in view. */
  reveal?: Point;
  cursor?: string;
  /** The id of the line that says how to use it. */
  describedBy?: string;
  /** Floats over the picture. A function gets the surface, whose camera is a signal. */
  children?: ComponentChildren | ((surface: Surface) => ComponentChildren);
}

/** A scene on a canvas that pans and zooms. It fills the space that a flex column leaves it. */
export function Stage(props: StageProps): VNode {
  const { scene, label, reveal, cursor, children } = props;
  const words = useWords(pictureWords);
  const theme = useTheme();
  const guest = useIsGuest();
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [surface] = useState(() => new Surface(scene, theme));
  const [pointers] = useState(() => new PointerTracker(surface, () => latest.current));

  useLayoutEffect(() => (canvas.current ? surface.attach(canvas.current) : undefined), []);
  useLayoutEffect(() => surface.show(scene, theme), [scene, theme]);
  useLayoutEffect(() => surface.fit(), [props.fitKey ?? Object.values(boundsOf(scene.drawing)).join()]);
  useLayoutEffect(() => reveal && surface.reveal(reveal), [reveal?.x, reveal?.y]);

  function onWheel(event: WheelEvent): void {
    // A bare wheel belongs to the page wherever the page scrolls. A trackpad's pinch arrives with Ctrl.
    const pageScrolls = guest || document.documentElement.scrollHeight > innerHeight;
    if (pageScrolls && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 32) * (event.ctrlKey ? 5 : 1);
    surface.zoom(2 ** (-Math.max(-120, Math.min(120, pixels)) / 400), surface.locate(event));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === " ") pointers.spaceHeld = true;
    if (pointers.busy) {
      // No shortcut may change the drawing under a gesture.
      if (event.key === "Escape") pointers.cancel();
      event.stopPropagation();
      return;
    }
    if (event.ctrlKey || event.metaKey) return;
    if (event.key === "+" || event.key === "=") surface.zoom(ZOOM_STEP);
    else if (event.key === "-") surface.zoom(1 / ZOOM_STEP);
    else if (event.key === "Home" && event.shiftKey) surface.fit();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const drawable = isDrawable(scene.drawing.puzzle);
  const takesTouch = drawable && (props.onPress !== undefined || surface.moved.value);
  return (
    <div class="stage">
      <canvas
        ref={canvas}
        role={props.onPress || props.onTap ? "application" : "img"}
        aria-label={label ?? words.drawing}
        aria-describedby={props.describedBy}
        tabIndex={0}
        style={{ cursor: cursor ?? "grab", touchAction: takesTouch ? "none" : "pan-y" }}
        onPointerDown={(event) => {
          if (!drawable) return;
          event.currentTarget.focus({ preventScroll: true });
          pointers.press(event);
          if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={(event) => pointers.move(event)}
        onPointerUp={(event) => pointers.release(event)}
        onPointerCancel={(event) => pointers.release(event)}
        onPointerLeave={() => props.onHover?.(undefined)}
        onWheel={onWheel}
        onKeyDown={onKeyDown}
        onKeyUp={() => (pointers.spaceHeld = false)}
        onBlur={() => (pointers.spaceHeld = false)}
      />
      {drawable ? (
        <div class="stage-zoom">
          <Button label={words.zoomIn} icon={Plus} iconOnly onClick={() => surface.zoom(ZOOM_STEP)} />
          <Button label={words.zoomOut} icon={Minus} iconOnly onClick={() => surface.zoom(1 / ZOOM_STEP)} />
          <Button
            label={words.fit}
            icon={Maximize}
            iconOnly
            onClick={() => surface.fit()}
            data-wanted={surface.moved.value}
          />
        </div>
      ) : (
        <p class="stage-message">{words.tooLargeToDraw}</p>
      )}
      {typeof children === "function" ? children(surface) : children}
    </div>
  );
}
