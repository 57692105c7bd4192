import type { VNode } from "preact";
import { CHECKED_PROBLEMS } from "../engine/checking";
import type { FormatId } from "../engine/format-ids";
import type { OpenInSteps } from "./case-picture";
import { CodePane, codeLanguage } from "./code-pane";
import { OtherLanguages } from "./other-languages";
import { Report } from "./report";
import "./check.css";

interface CheckViewProps {
  problem: FormatId;
  onOpenInSteps: OpenInSteps;
}

/** The Check tab: a learner's code in the main pane, and what was found beside it. */
export function CheckView({ problem, onOpenInSteps }: CheckViewProps): VNode {
  const chosen = CHECKED_PROBLEMS.find((id) => id === problem);
  const runsHere = codeLanguage.value !== "other";
  return (
    <>
      <CodePane chosen={chosen} />
      <div class="pane-side check-side">
        {runsHere && <Report chosen={chosen} onOpenInSteps={onOpenInSteps} />}
        <OtherLanguages chosen={chosen} open={!runsHere} onOpenInSteps={onOpenInSteps} />
      </div>
    </>
  );
}
