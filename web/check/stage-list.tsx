import { Check, CircleDashed, CircleDot, X } from "lucide-preact";
import type { VNode } from "preact";
import { STAGES } from "../engine/checking";
import { checkWords } from "../i18n/check";
import { useWords } from "../i18n/words";
import type { Check as CheckState } from "./session";

/** The kinds of case in the order tried, and how far each has got. */
export function StageList({ check }: { check?: CheckState }): VNode {
  const words = useWords(checkWords);
  const progress = check?.progress;
  return (
    <ol class="stage-list">
      {STAGES.map((stage) => {
        const tally = progress?.tallies[stage];
        const reached = stage === progress?.stage && check?.verdict?.kind !== "passed";
        const failed = reached && check?.verdict?.kind === "failed";
        const [state, Icon] = !tally
          ? ["waiting", CircleDashed]
          : failed
            ? ["failed", X]
            : reached
              ? ["current", CircleDot]
              : ["passed", Check];
        return (
          <li key={stage} data-state={state}>
            <Icon size={16} aria-hidden />
            {words.stages[stage]}
            {tally && <span>{failed ? words.stageFailed : `${tally.passed} / ${tally.total}`}</span>}
          </li>
        );
      })}
    </ol>
  );
}
