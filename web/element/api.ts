// The element as a script sees it. docs/api.md describes each member.
import type { Algorithm } from "../engine/algorithms";
import type { FormatId } from "../engine/format-ids";
import type { Puzzle, Solution } from "../engine/puzzle";
import type { Caption } from "../player/options";
import type { Mode } from "../share/settings";

export interface MazePlaygroundElement extends HTMLElement {
  /** The judge's input or a stored drawing. The element's content, until this is set. */
  input: string;
  /** The element's `data-step` children, until this is set. */
  captions: Caption[];
  /** The step on show. Setting it moves the player, and makes it the step that `reset` returns to. */
  step: number;
  autoplay: boolean;

  // Each of these is its attribute's text, or null.
  mode: Mode | null;
  format: FormatId | null;
  algorithm: Algorithm | null;
  theme: "auto" | "light" | "dark" | null;
  /** Such as "queue table", or "none". */
  panels: string | null;
  /** Such as "4-19". */
  loop: string | null;
  /** A link from the Share dialog, shown instead of the content. */
  link: string | null;
  /** The address of the site that "Open in the playground" leads to. */
  playground: string | null;

  /** The puzzle on show, with the reader's edits. */
  readonly puzzle: Puzzle | undefined;
  /** Its solution, once there is one. */
  readonly result: Solution | undefined;

  /** Undoes all that the reader did. */
  reset(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "maze-playground": MazePlaygroundElement;
  }

  interface GlobalEventHandlersEventMap {
    /** Bubbles from a <maze-playground> after each solve. */
    solve: CustomEvent<Solution>;
  }
}
