import type { VNode } from "preact";
import { stepsWords } from "../i18n/steps";
import { useWords } from "../i18n/words";
import { Fold } from "./fold";

import type { Naming } from "./naming";
import type { Shot } from "./use-trace";

/** Enough rows for every set of keys. */
export const LAYERS_WINDOW = { width: 0, height: 64 };

/** One memory, all of them at once, or undefined to follow the search. */
export type LayerChoice = number | "all" | undefined;

interface LayersPanelProps {
  shot: Shot;
  naming: Naming;
  layer: LayerChoice;
  onLayer: (layer: LayerChoice) => void;
}

/** A grid's distance table is the picture itself. This chooses which of its layers the picture shows. */
export function LayersPanel({ shot: { view }, naming, layer, onLayer }: LayersPanelProps): VNode {
  const words = useWords(stepsWords);
  const memories = new Set([...(view.table?.memories ?? []), ...(typeof layer === "number" ? [layer] : [])]);
  const choice = naming.remembers && (
    <select
      class="field"
      aria-label={words.layer}
      value={layer ?? ""}
      onChange={({ currentTarget: { value } }) => onLayer(value === "all" ? value : value ? Number(value) : undefined)}
    >
      <option value="">{words.currentLayer}</option>
      <option value="all">{words.allLayers}</option>
      {[...memories]
        .sort((a, b) => a - b)
        .map((memory) => (
          <option key={memory} value={memory}>
            {naming.shortMemory(memory)}
          </option>
        ))}
    </select>
  );
  return (
    <Fold title={words.distances} actions={choice}>
      <p class="fold-note">{words.gridTable}</p>
    </Fold>
  );
}
