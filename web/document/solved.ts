import { signal } from "@preact/signals-core";
import type { Route, Solution } from "../engine/puzzle";
import { askCore } from "../engine/worker/client";
import type { Drawing } from "./drawing";

/** A drawing with its own answer. Views show this pair, so an answer can never sit on another drawing. */
export interface Solved {
  drawing: Drawing;
  /** Undefined while solving, and after a failure. */
  solution?: Solution;
  /** What the problem's judge prints: the cost plus the judge's offset. */
  judged?: number;
  /** Why there will be no solution: the solve was cancelled, or the engine failed. */
  failure?: unknown;
}

export const routeOf = ({ solution }: Solved): Route | undefined =>
  solution?.status === "solved" ? solution : undefined;

/** How long the picture waits for its answer before it goes ahead without one. */
const PATIENCE_MS = 80;

const sameQuestion = (a: Drawing, b: Drawing): boolean => a.puzzle === b.puzzle && a.problem === b.problem;

/** Keeps `solved` in step with a changing drawing, with one solve in flight at most. */
export class Solver {
  readonly solved;
  #latest: Drawing;
  #midGesture = false;
  #running?: AbortController;
  #patience?: number;

  constructor(drawing: Drawing) {
    this.solved = signal<Solved>({ drawing });
    this.#latest = drawing;
    this.#solve();
  }

  follow(drawing: Drawing, midGesture = false): void {
    const changed = !sameQuestion(drawing, this.#latest);
    this.#latest = drawing;
    this.#midGesture = midGesture;
    const shown = this.solved.peek();
    if (sameQuestion(drawing, shown.drawing)) this.solved.value = { ...shown, drawing };
    if (!changed) return;
    this.#patience ??= setTimeout(() => this.#show({ drawing: this.#latest }), PATIENCE_MS);
    // A stroke lets the solve finish, or a fast hand would never see a route.
    if (!this.#running) this.#solve();
    else if (!midGesture) this.#running.abort();
  }

  cancel(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.#show({ drawing: this.#latest, failure: "cancelled" });
  }

  retry(): void {
    this.#show({ drawing: this.#latest });
    this.#solve();
  }

  #show(solved: Solved): void {
    clearTimeout(this.#patience);
    this.#patience = undefined;
    this.solved.value = solved;
  }

  async #solve(): Promise<void> {
    const drawing = this.#latest;
    const running = new AbortController();
    this.#running = running;
    const before = this.solved.peek();
    const outcome = await askCore("answer", [drawing.puzzle, drawing.problem], running.signal).catch(
      (failure: unknown) => ({ failure }),
    );
    if (this.#running !== running) return;
    this.#running = undefined;
    const wanted = !running.signal.aborted;
    if (wanted && sameQuestion(drawing, this.#latest)) return this.#show({ drawing: this.#latest, ...outcome });
    // Mid-stroke, a pair that is a moment behind the pointer is better than none, unless the picture has moved on.
    if (wanted && this.#midGesture && this.solved.peek() === before) this.#show({ drawing, ...outcome });
    this.#patience ??= setTimeout(() => this.#show({ drawing: this.#latest }), PATIENCE_MS);
    this.#solve();
  }
}
