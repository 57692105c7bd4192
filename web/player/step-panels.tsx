import type { VNode } from "preact";
import { CasesPanel } from "./cases-panel";
import { CodePanel } from "./code-panel";
import { LayersPanel } from "./layers-panel";
import type { Naming } from "./naming";
import type { Panel } from "./options";
import { QueuePanel } from "./queue-panel";
import { TablePanel } from "./table-panel";
import type { Inspection } from "./use-inspection";
import type { Shot } from "./use-trace";

export const hasSidePanels = (panels: readonly Panel[], naming: Naming): boolean =>
  panels.some((panel) => (panel === "cases" ? naming.remembers === "mask" : panel !== "states" && panel !== "compare"));

interface StepPanelsProps {
  shot: Shot;
  naming: Naming;
  panels: readonly Panel[];
  inspection: Inspection;
}

export function StepPanels({ shot, naming, panels, inspection }: StepPanelsProps): VNode {
  const { table } = shot.view;
  const distances =
    panels.includes("table") &&
    (table && shot.drawing.puzzle.kind === "graph" ? (
      <TablePanel
        {...{ shot, naming, table }}
        onSelect={inspection.select}
        onScroll={inspection.setCentre}
        onWidth={inspection.setColumns}
      />
    ) : (
      <LayersPanel {...{ shot, naming }} layer={inspection.layer} onLayer={inspection.setLayer} />
    ));
  const cases = panels.includes("cases") && naming.remembers === "mask" && <CasesPanel shot={shot} />;
  return (
    <>
      {panels.includes("queue") && (
        <QueuePanel {...{ shot, naming }} unfolded={inspection.unfolded} onUnfold={inspection.toggleQueue} />
      )}
      {distances && cases ? (
        <div class="with-cases">
          {distances}
          {cases}
        </div>
      ) : (
        distances || cases
      )}
      {panels.includes("code") && <CodePanel shot={shot} />}
    </>
  );
}
