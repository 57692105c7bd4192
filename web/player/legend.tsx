import type { VNode } from "preact";
import { stepsWords } from "../i18n/steps";
import { useWords } from "../i18n/words";
import "./legend.css";

export function Legend({ layered }: { layered: boolean }): VNode {
  const words = useWords(stepsWords);
  const kinds = ["current", "settled", "queued", ...(layered ? (["otherLayer"] as const) : [])] as const;
  return (
    <ul class="step-legend">
      {kinds.map((kind) => (
        <li key={kind} data-kind={kind}>
          {words[kind]}
        </li>
      ))}
    </ul>
  );
}
