// Turns raw pointer events into taps, pans, pinches and a tool's gestures.
import type { Point } from "../render/painter";

/** A pointer in the world. */
export interface Pointer extends Point {
  /** Screen pixels per world unit, for sizing what counts as a hit. */
  scale: number;
  touch: boolean;
  shift: boolean;
}

export interface Gesture {
  /** Every place that the pointer passed since the last call. */
  move(path: Pointer[]): void;
  end(at: Pointer): void;
  cancel(): void;
}

export interface PointerHandlers {
  /** Returns the gesture that the press begins, or nothing to let it pan or tap. */
  onPress?: (at: Pointer) => Gesture | undefined;
  onTap?: (at: Pointer) => void;
  onHover?: (at: Pointer | undefined) => void;
}

export interface Viewport {
  locate(event: MouseEvent): Point;
  toPointer(event: PointerEvent): Pointer;
  pan(right: number, down: number): void;
  zoom(factor: number, at: Point): void;
}

type State =
  | { name: "idle" }
  | { name: "pointing"; origin: Point; mayTap: boolean }
  | { name: "panning" }
  | { name: "gesturing"; gesture: Gesture }
  | { name: "cancelled" };

/** How far a pointer may wander, in pixels, and still tap. */
export const TAP_SLOP = 6;

export class PointerTracker {
  /** While held, any press pans. */
  spaceHeld = false;
  #state: State = { name: "idle" };
  #down = new Map<number, Point>();

  constructor(
    private readonly viewport: Viewport,
    private readonly handlers: () => PointerHandlers,
  ) {}

  press(event: PointerEvent): void {
    const at = this.viewport.locate(event);
    this.#down.set(event.pointerId, at);
    this.handlers().onHover?.(undefined);
    if (this.#down.size > 1) {
      // A second finger means a pinch, so the first one's mark was not meant.
      this.cancel();
      this.#state = { name: "panning" };
      return;
    }
    const acts = event.button === 0 && !this.spaceHeld;
    const gesture = acts ? this.handlers().onPress?.(this.viewport.toPointer(event)) : undefined;
    this.#state = gesture ? { name: "gesturing", gesture } : { name: "pointing", origin: at, mayTap: acts };
  }

  move(event: PointerEvent): void {
    const { viewport } = this;
    const from = this.#down.get(event.pointerId);
    if (!from) {
      if (this.#down.size === 0 && event.pointerType !== "touch") this.handlers().onHover?.(viewport.toPointer(event));
      return;
    }
    const to = viewport.locate(event);
    const state = this.#state;
    if (state.name === "gesturing") {
      const samples = event.getCoalescedEvents?.() ?? [];
      state.gesture.move((samples.length > 0 ? samples : [event]).map((sample) => viewport.toPointer(sample)));
    } else if (state.name === "pointing") {
      if (Math.hypot(to.x - state.origin.x, to.y - state.origin.y) < TAP_SLOP) return;
      this.#state = { name: "panning" };
    }
    if (this.#state.name === "panning") {
      const other = [...this.#down].find(([id]) => id !== event.pointerId)?.[1];
      if (other) {
        // The other finger stays on its spot while this one's follows it.
        const reach = ({ x, y }: Point): number => Math.max(1, Math.hypot(x - other.x, y - other.y));
        viewport.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
        viewport.zoom(reach(to) / reach(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
      } else {
        viewport.pan(to.x - from.x, to.y - from.y);
      }
    }
    this.#down.set(event.pointerId, to);
  }

  release(event: PointerEvent): void {
    if (!this.#down.delete(event.pointerId) || this.#down.size > 0) return;
    if (event.type === "pointercancel") this.cancel();
    const state = this.#state;
    this.#state = { name: "idle" };
    if (state.name === "gesturing") state.gesture.end(this.viewport.toPointer(event));
    if (state.name === "pointing" && state.mayTap) this.handlers().onTap?.(this.viewport.toPointer(event));
  }

  get busy(): boolean {
    return this.#state.name === "gesturing";
  }

  /** Rolls back the gesture under way. The pointer then does nothing until it is lifted. */
  cancel(): void {
    if (this.#state.name === "gesturing") this.#state.gesture.cancel();
    this.#state = { name: "cancelled" };
  }
}
