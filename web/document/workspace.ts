import { batch, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Drawing } from "./drawing";
import { History } from "./history";
import { placed, refine } from "./layout";
import { type Solved, Solver } from "./solved";

/** The longest that layout holds the thread before the page gets a turn. */
const SLICE_MS = 8;

/** One drawing being looked at or worked on: its history, its layout and its answer. */
export class Workspace {
  /** Changes with every move of a gesture. */
  readonly drawing;
  /** Changes only when a gesture is over. */
  readonly committed;
  readonly solver: Solver;
  readonly solved: ReadonlySignal<Solved>;
  readonly canUndo = signal(false);
  readonly canRedo = signal(false);
  /** The share done of a large graph's layout, while one runs. */
  readonly layoutProgress = signal<number | undefined>(undefined);
  #history = new History();
  #mergeKey?: unknown;
  #layoutTimer?: number;

  constructor(drawing: Drawing) {
    const first: Drawing = { ...placed(drawing), framing: Symbol() };
    this.drawing = signal(first);
    this.committed = signal(first);
    this.solver = new Solver(first);
    this.solved = this.solver.solved;
    this.#refine(drawing);
  }

  /** Shows a gesture's work so far. */
  preview(drawing: Drawing): void {
    this.drawing.value = drawing;
    this.solver.follow(drawing, true);
  }

  /** Rolls the gesture back. */
  cancel(): void {
    this.#settle(this.committed.peek());
  }

  /** Makes one history entry. Successive commits with the same `mergeKey` share one. */
  commit(drawing: Drawing = this.drawing.peek(), mergeKey?: unknown): void {
    const before = this.committed.peek();
    if (drawing !== before) {
      if (drawing.positions !== before.positions) this.stopLayout();
      this.#history.record(before, drawing, mergeKey !== undefined && mergeKey === this.#mergeKey);
      this.#mergeKey = mergeKey;
    }
    this.#settle(drawing);
  }

  /** Commits a drawing that did not come from a gesture, and whose rooms may need placing. */
  load(drawing: Drawing, mergeKey?: unknown): void {
    const laidOut = placed(drawing);
    const before = this.committed.peek();
    this.commit({ ...laidOut, framing: laidOut.positions === before.positions ? before.framing : Symbol() }, mergeKey);
    if (laidOut !== drawing) this.#refine(drawing);
  }

  undo(): void {
    this.#travel(this.#history.undo(this.committed.peek()));
  }

  redo(): void {
    this.#travel(this.#history.redo(this.committed.peek()));
  }

  stopLayout(): void {
    clearTimeout(this.#layoutTimer);
    this.layoutProgress.value = undefined;
  }

  /** Ends the work still running for this drawing. */
  close(): void {
    this.stopLayout();
    this.solver.cancel();
  }

  #travel(drawing: Drawing): void {
    this.#mergeKey = undefined;
    this.stopLayout();
    this.#settle(drawing);
  }

  #settle(drawing: Drawing): void {
    batch(() => {
      this.drawing.value = this.committed.value = drawing;
      this.canUndo.value = this.#history.canUndo;
      this.canRedo.value = this.#history.canRedo;
      this.solver.follow(drawing);
    });
  }

  #refine(drawing: Drawing): void {
    const steps = refine(drawing);
    const slice = (): void => {
      const until = performance.now() + SLICE_MS;
      // Rooms must not move from under a gesture.
      while (this.drawing.peek() === this.committed.peek() && performance.now() < until) {
        const step = steps.next();
        this.layoutProgress.value = step.done ? undefined : step.value;
        if (!step.done) continue;
        if (step.value) this.#settle({ ...this.committed.peek(), positions: step.value, framing: Symbol() });
        return;
      }
      this.#layoutTimer = setTimeout(slice);
    };
    this.#layoutTimer = setTimeout(slice);
  }
}
