import type { Drawing } from "./drawing";

/** A drawing to go back to. A grid may leave out its cells and list only those that differ from its neighbour's. */
interface Revision {
  drawing: Drawing;
  patch?: { cells: Uint32Array; values: Uint8Array };
  bytes: number;
}

/** The oldest revisions are forgotten past this. */
const MOST_BYTES = 256 * 2 ** 20;

function revisionOf(drawing: Drawing, neighbour: Drawing): Revision {
  const [own, other] = [drawing.puzzle, neighbour.puzzle];
  if (own.kind === "graph") {
    const shared = other.kind === "graph" && other.roads === own.roads;
    return { drawing, bytes: (shared ? 0 : own.roads.byteLength) + (drawing.positions?.byteLength ?? 0) };
  }
  const whole = { drawing, bytes: own.cells.length };
  // Small grids stay whole, which also keeps them the very same value.
  if (other.kind !== "grid" || other.cells.length !== own.cells.length || own.cells.length < 4096) return whole;

  const changed: number[] = [];
  for (let cell = 0; cell < own.cells.length; cell++) {
    if (own.cells[cell] !== other.cells[cell] && changed.push(cell) > own.cells.length / 5) return whole;
  }
  return {
    drawing: { ...drawing, puzzle: { ...own, cells: new Uint8Array() } },
    patch: { cells: Uint32Array.from(changed), values: Uint8Array.from(changed, (cell) => own.cells[cell]) },
    bytes: 5 * changed.length,
  };
}

function drawingOf({ drawing, patch }: Revision, neighbour: Drawing): Drawing {
  if (!patch || drawing.puzzle.kind !== "grid" || neighbour.puzzle.kind !== "grid") return drawing;
  const cells = neighbour.puzzle.cells.slice();
  patch.cells.forEach((cell, index) => {
    cells[cell] = patch.values[index];
  });
  return { ...drawing, puzzle: { ...drawing.puzzle, cells } };
}

export class History {
  #past: Revision[] = [];
  #future: Revision[] = [];

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  get bytes(): number {
    return [...this.#past, ...this.#future].reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** With `merge`, the change joins the last entry instead of making its own. */
  record(before: Drawing, after: Drawing, merge = false): void {
    const last = merge ? this.#past.pop() : undefined;
    this.#past.push(revisionOf(last ? drawingOf(last, before) : before, after));
    this.#future = [];
    while (this.#past.length > 1 && this.bytes > MOST_BYTES) this.#past.shift();
  }

  undo(current: Drawing): Drawing {
    return travel(this.#past, this.#future, current);
  }

  redo(current: Drawing): Drawing {
    return travel(this.#future, this.#past, current);
  }
}

function travel(from: Revision[], to: Revision[], current: Drawing): Drawing {
  const revision = from.pop();
  if (!revision) return current;
  const drawing = drawingOf(revision, current);
  to.push(revisionOf(current, drawing));
  return drawing;
}
