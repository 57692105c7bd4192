import { useState } from "preact/hooks";
import type { Puzzle } from "../engine/puzzle";
import type { Area, State, StepQuery } from "../engine/trace-types";
import { LAYERS_WINDOW, type LayerChoice } from "./layers-panel";
import type { Algorithm } from "./options";
import { queueQuery } from "./queue-panel";
import { numberedArea } from "./step-scene";
import { TABLE_WINDOW, type TableCentre } from "./table-panel";

/** State that is forgotten as soon as anything in `scope` changes. */
function useScoped<T>(scope: unknown[]): [T | undefined, (value: T | undefined) => void] {
  const [held, hold] = useState<{ scope: unknown[]; value?: T }>({ scope });
  if (held.scope.some((part, index) => !Object.is(part, scope[index]))) held.value = undefined;
  return [held.value, (value) => hold({ scope, value })];
}

/** What a person has picked out or scrolled to within a step, and the query that fetches it. */
export interface Inspection {
  query: StepQuery;
  layer: LayerChoice;
  /** Whether the queue shows its longer window. */
  unfolded: boolean;
  select(state: Partial<State> | undefined): void;
  setLayer(layer: LayerChoice): void;
  setNumbers(area: Area): void;
  setCentre(centre: TableCentre): void;
  setColumns(columns: number): void;
  toggleQueue(): void;
}

export function useInspection(puzzle: Puzzle, algorithm: Algorithm | undefined, step: number): Inspection {
  const [unfolded, setUnfolded] = useState(false);
  const [columns, setColumns] = useState(TABLE_WINDOW.width);
  const [layer, setLayer] = useScoped<LayerChoice>([puzzle]);
  const [numbers, setNumbers] = useScoped<Area>([puzzle]);
  const [selection, select] = useScoped<Partial<State>>([puzzle, algorithm, step]);
  const [centre, setCentre] = useScoped<TableCentre>([puzzle, step, selection]);
  const query: StepQuery = {
    // Past 32 bits it would wrap instead of meaning the end.
    step: Math.min(step, 2 ** 30),
    place: selection?.place,
    layer: selection ? selection.memory : layer === "all" ? undefined : layer,
    allLayers: layer === "all",
    numbers: numberedArea(puzzle) ?? numbers,
    queue: queueQuery(unfolded),
    table: puzzle.kind === "grid" ? LAYERS_WINDOW : { ...TABLE_WINDOW, width: columns, ...centre },
  };
  return {
    query,
    layer,
    unfolded,
    select,
    setLayer,
    setNumbers,
    setCentre,
    setColumns,
    toggleQueue: () => setUnfolded(!unfolded),
  };
}
