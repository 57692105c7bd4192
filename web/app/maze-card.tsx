import type { ComponentChildren, VNode } from "preact";
import { type Drawing, roadCount } from "../document/drawing";
import { placed } from "../document/layout";
import { openText } from "../document/open";
import { routeOf, type Solved } from "../document/solved";
import type { FormatId } from "../engine/format-ids";
import type { Puzzle } from "../engine/puzzle";
import { askCore } from "../engine/worker/client";
import type { appWords } from "../i18n/app";
import { Thumbnail } from "../stage/thumbnail";

export async function solvedOnce(drawing: Drawing, signal: AbortSignal): Promise<Solved> {
  return { drawing, ...(await askCore("answer", [drawing.puzzle, drawing.problem], signal)) };
}

/** The first case of a text, laid out and solved for a thumbnail. */
export async function preview(text: string, signal: AbortSignal, format?: FormatId): Promise<Solved> {
  const [{ drawing }] = await openText(text, { format, signal });
  return solvedOnce(placed(drawing), signal);
}

export const sizeInWords = (puzzle: Puzzle, words: typeof appWords.en): string =>
  puzzle.kind === "grid"
    ? words.gridSize(puzzle.width, puzzle.height)
    : words.graphSize(puzzle.rooms, roadCount(puzzle));

interface CardProps {
  solved?: Solved;
  title: string;
  disabled?: boolean;
  onOpen: () => void;
  children: ComponentChildren;
}

export function MazeCard({ solved, title, disabled, onOpen, children }: CardProps): VNode {
  return (
    <button type="button" class="maze-card" disabled={disabled} onClick={onOpen}>
      {solved ? <Thumbnail scene={{ drawing: solved.drawing, route: routeOf(solved) }} /> : <span class="thumbnail" />}
      <strong>{title}</strong>
      <small class="muted">{children}</small>
    </button>
  );
}
