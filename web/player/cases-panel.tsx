import type { VNode } from "preact";
import { roadAt } from "../document/drawing";
import type { GraphPuzzle } from "../engine/puzzle";
import { stepsWords } from "../i18n/steps";
import { useWords } from "../i18n/words";
import { Fold } from "./fold";
import type { Shot } from "./use-trace";
import "./cases-panel.css";

function End({ x, sprung, room }: { x: number; sprung: boolean; room?: number }): VNode {
  return (
    <g transform={`translate(${x} 13)`} data-sprung={sprung}>
      {sprung ? <rect x={-9} y={-9} width={18} height={18} rx={3} transform="rotate(45)" /> : <circle r={10} />}
      <text y={3.5} font-size={String(room).length > 2 ? 8 : 10}>
        {room}
      </text>
    </g>
  );
}

/** The four cases of a road that was drawn from left to right. The step's own is lit, with its rooms. */
export function CasesPanel({ shot: { drawing, summary, view } }: { shot: Shot }): VNode {
  const words = useWords(stepsWords);
  const { event } = view;
  const current = event.move && event.roadCase;
  const road = event.move && roadAt(drawing.puzzle as GraphPuzzle, event.move.via);
  return (
    <Fold title={words.cases}>
      <ul class="cases">
        {summary.roadCases.map(({ fromSprung, toSprung, turned }, index) => {
          const lit = current?.fromSprung === fromSprung && current.toSprung === toSprung;
          return (
            <li key={index} aria-current={lit} data-turned={turned} title={words.roadCases[index]}>
              <svg viewBox="0 0 72 26" role="img" aria-label={words.roadCases[index]}>
                <path class="cases-road" d="M13 13H59" />
                <path
                  class="cases-arrow"
                  d="M42 13l-11 5 3-5-3-5z"
                  transform={turned ? "rotate(180 36 13)" : undefined}
                />
                <End x={13} sprung={fromSprung} room={lit ? road?.from : undefined} />
                <End x={59} sprung={toSprung} room={lit ? road?.to : undefined} />
              </svg>
              {turned ? words.reversed : words.asDrawn}
            </li>
          );
        })}
      </ul>
    </Fold>
  );
}
