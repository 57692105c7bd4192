import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { painted, withExitMoved, withStart } from "../document/grid-edits";
import type { Workspace } from "../document/workspace";
import type { GridPuzzle } from "../engine/puzzle";
import { editorWords } from "../i18n/editor";
import { useWords } from "../i18n/words";
import { cellAt, cellCentre } from "../render/grid-geometry";
import type { Gesture, Pointer } from "../stage/pointers";
import { ARROW_STEPS, ARROWS, type Command, SHIFTED_ARROWS } from "./commands";
import { applyTool, commitGrid, type GridTool, type Paint, strokeValue } from "./grid-tools";

export interface GridKeyboard {
  /** The cell that the keys act on, once one has been pressed. */
  cursor?: number;
  /** Whether a line or a rectangle is waiting for its second corner. */
  anchored: boolean;
  commands: Command[];
  /** Puts the cursor away, because the pointer has taken over. */
  dismiss(): void;
}

/** Drawing by keyboard: a cursor that drives the same gestures as the pointer. */
export function useGridKeyboard(workspace: Workspace, shown: GridPuzzle, tool: GridTool, paint: Paint): GridKeyboard {
  const words = useWords(editorWords);
  const [, setVersion] = useState(0);
  // Keys may come faster than renders, so the state lives in a ref.
  const state = useRef<{ cursor?: number; shape?: Gesture; stroke?: { value: number } }>({}).current;
  const change = (next: typeof state): void => {
    Object.assign(state, next);
    setVersion((version) => version + 1);
  };
  const cancel = (): void => {
    state.shape?.cancel();
    change({ shape: undefined });
  };
  useLayoutEffect(() => cancel, [tool, workspace.committed.value]);
  if (state.cursor !== undefined && state.cursor >= shown.cells.length) state.cursor = 0;

  const pointerAt = (grid: GridPuzzle, cell: number): Pointer => ({
    ...cellCentre(grid, cell),
    scale: 1,
    touch: false,
    shift: false,
  });
  const onGrid =
    (act: (grid: GridPuzzle, cursor: number, key: number) => void) =>
    (key: number): void => {
      const grid = workspace.committed.peek().puzzle;
      if (grid.kind === "grid") act(grid, Math.min(state.cursor ?? grid.start, grid.cells.length - 1), key);
    };

  function step(grid: GridPuzzle, from: number, arrow: number): number {
    const { x, y } = cellCentre(grid, from);
    const cursor = cellAt(grid, { x: x + ARROW_STEPS[arrow].x, y: y + ARROW_STEPS[arrow].y }) ?? from;
    state.shape?.move([pointerAt(grid, cursor)]);
    change({ cursor });
    return cursor;
  }

  function paintAlong(grid: GridPuzzle, from: number, arrow: number): void {
    const to = step(grid, from, arrow);
    if (state.shape || paint === "exit") return;
    state.stroke ??= { value: strokeValue(grid, to, paint) };
    const { value } = state.stroke;
    commitGrid(
      workspace,
      painted(grid, (cells) => cells.fill(value, from, from + 1).fill(value, to, to + 1)),
      state.stroke,
    );
  }

  function useTool(grid: GridPuzzle, cursor: number): void {
    if (state.cursor === undefined) return;
    const at = pointerAt(grid, cursor);
    const begun = state.shape;
    const gesture = begun ?? applyTool(workspace, tool, paint, at);
    const waits = !begun && paint !== "exit" && (tool === "line" || tool === "rectangle");
    change({ shape: waits ? gesture : undefined, stroke: undefined });
    if (!waits) gesture?.end(at);
  }

  const dismiss = (): void => {
    cancel();
    change({ cursor: undefined, stroke: undefined });
  };
  const commands: Command[] = [
    {
      keys: ARROWS,
      label: words.moveCursor,
      run: onGrid((grid, from, arrow) => {
        state.stroke = undefined;
        step(grid, from, arrow);
      }),
    },
    { keys: SHIFTED_ARROWS, label: words.paintAlong, run: onGrid(paintAlong) },
    { keys: ["Space", "Enter"], label: words.useTool, run: onGrid(useTool) },
    {
      keys: ["KeyS"],
      label: words.startHere,
      run: onGrid((grid, cell) => commitGrid(workspace, withStart(grid, cell))),
    },
    {
      keys: ["KeyE"],
      label: words.exitHere,
      run: onGrid(
        (grid, cell) => state.cursor !== undefined && commitGrid(workspace, withExitMoved(grid, grid.exits[0], cell)),
      ),
    },
    { keys: ["Escape"], label: words.cancelGesture, run: () => (state.shape ? cancel() : dismiss()) },
  ];
  return {
    cursor: state.cursor,
    anchored: state.shape !== undefined,
    commands: commands.map((command) => ({ ...command, onPicture: true })),
    dismiss,
  };
}
