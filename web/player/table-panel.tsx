// The distance table of a graph. Only a window of it exists at a time, on a sheet as large as the whole.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { GraphPuzzle } from "../engine/puzzle";
import type { State, StepQuery, StepView } from "../engine/trace-types";
import { stepsWords } from "../i18n/steps";
import { useWords } from "../i18n/words";
import { Fold } from "./fold";
import { onKeys } from "./keys";
import { capitalised, type Naming } from "./naming";
import { revealColumns, revealRows } from "./reveal";
import { costAt } from "./step-scene";
import type { Shot } from "./use-trace";
import "./table-panel.css";

const ROW_HEIGHT = 24;
const MOST_ROWS_SHOWN = 5;
const CHARACTER_WIDTH = 7.5;

/** Twice what is in view, so that it covers the view whichever cell there it is centred on. A wide pane asks for more. */
export const TABLE_WINDOW = { width: 19, height: 2 * MOST_ROWS_SHOWN + 3 };

export type TableCentre = Pick<NonNullable<StepQuery["table"]>, "column" | "row">;

interface TablePanelProps {
  shot: Shot;
  table: NonNullable<StepView["table"]>;
  naming: Naming;
  onSelect: (state: State) => void;
  onScroll: (centre: TableCentre) => void;
  onWidth: (columns: number) => void;
}

export function TablePanel({
  shot: { drawing, summary, view },
  table,
  naming,
  onSelect,
  onScroll,
  onWidth,
}: TablePanelProps): VNode {
  const words = useWords(stepsWords);
  const box = useRef<HTMLDivElement>(null);
  const { rooms, firstRoom } = drawing.puzzle as GraphPuzzle;
  const { window, memories, focusColumn, focusRow } = table;
  const digits = Math.max(String(2 * (summary.cost ?? 0)).length, String(Math.max(rooms, ...table.costs)).length);
  const cellWidth = Math.max(36, 8 + CHARACTER_WIDTH * digits);
  const headWidth = Math.max(44, 10 + CHARACTER_WIDTH * naming.shortMemory(2 ** naming.traps.length - 1).length);
  const columns = Array.from({ length: window.width }, (_, offset) => window.left + offset);

  useLayoutEffect(() => {
    const scroller = box.current;
    if (!scroller) return;
    if (view.selected) {
      const { x, y } = scroller.children[0].getBoundingClientRect();
      const part = new DOMRect(
        x + headWidth + focusColumn * cellWidth,
        y + (focusRow + 1) * ROW_HEIGHT,
        cellWidth,
        ROW_HEIGHT,
      );
      revealRows(scroller, part, ROW_HEIGHT, 0);
      revealColumns(scroller, part, headWidth);
      return;
    }
    // By whole pages, so that a step looks the same however it was reached.
    const pageStart = (index: number, size: number, room: number): number =>
      (index - (index % Math.max(1, Math.floor(room / size)))) * size;
    scroller.scrollTo(
      pageStart(focusColumn, cellWidth, scroller.clientWidth - headWidth),
      pageStart(focusRow, ROW_HEIGHT, scroller.clientHeight - ROW_HEIGHT),
    );
  }, [view.step, focusColumn, focusRow]);

  useLayoutEffect(() => {
    const across = Math.ceil(((box.current?.clientWidth ?? 0) - headWidth) / cellWidth);
    onWidth(Math.max(TABLE_WINDOW.width, 2 * across + 3));
  }, [table]);

  function followScroll({ scrollLeft, scrollTop, clientWidth }: HTMLElement): void {
    const [left, top] = [Math.floor(scrollLeft / cellWidth), Math.floor(scrollTop / ROW_HEIGHT)];
    const across = Math.ceil((clientWidth - headWidth) / cellWidth);
    const coversColumns = left >= window.left && Math.min(left + across + 1, rooms) <= window.left + window.width;
    const coversRows =
      top >= window.top && Math.min(top + MOST_ROWS_SHOWN + 1, table.rows) <= window.top + window.height;
    if (!coversColumns || !coversRows) onScroll({ column: left + (across >> 1), row: top + (MOST_ROWS_SHOWN >> 1) });
  }

  const selectNext = (right: number, down: number) => (): void => {
    for (let far = 1; far < Math.max(window.width, window.height); far++) {
      const [column, row] = [focusColumn + far * right, focusRow + far * down];
      if (costAt(table, column, row) === undefined) continue;
      onSelect({ place: column + firstRoom, memory: memories[row - window.top] });
      return;
    }
  };
  const keys = {
    ArrowLeft: selectNext(-1, 0),
    ArrowRight: selectNext(1, 0),
    ArrowUp: selectNext(0, -1),
    ArrowDown: selectNext(0, 1),
  };

  function cell(column: number, offset: number): VNode {
    const state = { place: column + firstRoom, memory: memories[offset] };
    const cost = costAt(table, column, window.top + offset);
    const isShown = state.place === view.shown.place && state.memory === view.shown.memory;
    const isTarget = column === focusColumn && window.top + offset === focusRow;
    return (
      <td key={column - window.left}>
        {cost === undefined ? (
          "∞"
        ) : (
          <button
            type="button"
            tabIndex={-1}
            title={capitalised(naming.state(state))}
            data-mark={table.marks[offset * window.width + column - window.left]}
            data-event={isTarget && !isShown ? view.event.kind : undefined}
            aria-current={isShown}
            onClick={() => onSelect(state)}
          >
            {cost}
          </button>
        )}
      </td>
    );
  }

  // A step renders twice: when it is asked for, and when it arrives.
  const rows = useMemo(
    () =>
      memories.map((memory, offset) => (
        <tr key={offset} data-shown={memory === view.shown.memory}>
          <th scope="row">{naming.shortMemory(memory) || "dist"}</th>
          {columns.map((column) => cell(column, offset))}
        </tr>
      )),
    [table, words],
  );

  const sheet = {
    width: `${headWidth + rooms * cellWidth}px`,
    height: `${(table.rows + 1) * ROW_HEIGHT}px`,
    padding: `${window.top * ROW_HEIGHT}px 0 0 ${window.left * cellWidth}px`,
  };
  const height = (Math.min(summary.layers, MOST_ROWS_SHOWN) + 1) * ROW_HEIGHT;
  return (
    <Fold title={words.distances} note={naming.remembers && words.tableAxes}>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset would not scroll */}
      <div
        ref={box}
        class="distances"
        role="group"
        aria-label={words.distances}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: its arrow keys select
        tabIndex={0}
        style={{ "--height": `${height}px` }}
        onScroll={(event) => followScroll(event.currentTarget)}
        onKeyDown={onKeys(keys)}
      >
        <div style={sheet}>
          <table style={{ width: `${headWidth + window.width * cellWidth}px` }}>
            <thead>
              <tr>
                <th scope="col" style={{ width: `${headWidth}px` }}>
                  {words.tableCorner}
                </th>
                {columns.map((column) => (
                  <th key={column - window.left} scope="col" data-trap={naming.traps.includes(column + firstRoom)}>
                    {column + firstRoom}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>{rows}</tbody>
          </table>
        </div>
      </div>
    </Fold>
  );
}
