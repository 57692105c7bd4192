import { ChevronsUpDown } from "lucide-preact";
import type { VNode } from "preact";
import type { Entry, StepQuery } from "../engine/trace-types";
import { stepsWords } from "../i18n/steps";
import { useWords } from "../i18n/words";
import { Button } from "../ui/button";
import { Fold } from "./fold";
import { capitalised, type Naming } from "./naming";
import type { Shot } from "./use-trace";
import "./queue-panel.css";

const SLOTS_IN_A_ROW = 5;
const SLOTS = { folded: 2 * SLOTS_IN_A_ROW, unfolded: 40 * SLOTS_IN_A_ROW };
const BACK_SLOTS = 2;

export const queueQuery = (unfolded: boolean): StepQuery["queue"] => ({
  front: (unfolded ? SLOTS.unfolded : SLOTS.folded) - BACK_SLOTS,
  back: BACK_SLOTS,
});

/** Judged once for the whole search, so that the panel keeps its height. */
function labelLength({ drawing: { puzzle } }: Shot, naming: Naming): "short" | "medium" | "long" {
  if (!naming.remembers) return "short";
  const place = naming.place(puzzle.kind === "grid" ? puzzle.cells.length - 1 : puzzle.rooms);
  return (place + naming.shortMemory(2 ** (naming.traps.length || 3) - 1)).length > 15 ? "long" : "medium";
}

interface QueuePanelProps {
  shot: Shot;
  naming: Naming;
  unfolded: boolean;
  onUnfold: () => void;
}

/** The queue in the order it will be popped. A long one shows its two ends. */
export function QueuePanel({ shot, naming, unfolded, onUnfold }: QueuePanelProps): VNode {
  const { summary, view, drawing } = shot;
  const words = useWords(stepsWords);
  const { length = 0, entries = [] } = view.queue ?? {};
  const { event } = view;
  const isHeap = summary.algorithm === "dijkstra" || summary.algorithm === "a-star";
  const pushed = event.kind === "relaxed" ? event.move : undefined;

  function slot(entry: Entry, index: number): VNode {
    const isNew = !entry.stale && entry.place === pushed?.place && entry.memory === pushed.memory;
    const isBack = !isHeap && index === entries.length - 1;
    const end = index === 0 ? (isHeap ? words.next : words.front) : isBack ? words.back : undefined;

    return (
      <li key={index} data-new={isNew} data-stale={entry.stale} data-end={end} title={capitalised(naming.state(entry))}>
        <span>{drawing.puzzle.kind === "graph" ? naming.place(entry.place) : naming.shortPlace(entry.place)}</span>{" "}
        {naming.remembers && <span>{naming.shortMemory(entry.memory)}</span>}{" "}
        <span class="queue-cost">
          <small>{words.cost}</small> <b>{entry.cost}</b>
          {summary.algorithm === "a-star" && `+${entry.estimate}`}
        </span>
      </li>
    );
  }

  const slots = entries.map(slot);
  if (length > entries.length) {
    const more = (
      <li key="more" class="queue-more">
        <button type="button" disabled={unfolded} onClick={onUnfold}>
          {words.showMore(length - entries.length + 1)}
        </button>
      </li>
    );
    slots.splice(-BACK_SLOTS - 1, 1, more);
  }
  const title = isHeap ? words.heap : summary.algorithm === "bfs" ? words.queue : words.deque;
  return (
    <Fold
      title={title}
      note={length > 0 ? words.waiting(length) : words.empty}
      actions={
        summary.largestQueue > SLOTS.folded && (
          <Button label={words.longQueue} icon={ChevronsUpDown} iconOnly aria-pressed={unfolded} onClick={onUnfold} />
        )
      }
    >
      <ol
        class="queue"
        tabIndex={unfolded ? 0 : undefined}
        data-labels={labelLength(shot, naming)}
        style={{ "--rows": summary.largestQueue > SLOTS_IN_A_ROW ? 2 : 1 }}
      >
        {slots}
      </ol>
    </Fold>
  );
}
