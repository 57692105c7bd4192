import { X } from "lucide-preact";
import type { VNode } from "preact";
import { stepsWords } from "../i18n/steps";
import { useWords } from "../i18n/words";
import { Button } from "../ui/button";
import type { Naming } from "./naming";
import { Narration } from "./narration";
import { type Caption, captionAt } from "./options";
import { StateGraphPicture } from "./state-graph";
import { StepPicture } from "./step-picture";
import { TONES } from "./step-scene";
import { eventSentence, selectionSentence } from "./step-sentence";
import { Transport } from "./transport";
import type { Inspection } from "./use-inspection";
import type { Playback } from "./use-playback";
import type { Shot } from "./use-trace";

interface StepperProps {
  shot: Shot;
  naming: Naming;
  playback: Playback;
  inspection: Inspection;
  captions: readonly Caption[];
  /** Follows the sentence of a search that ends on the least cost. */
  closing: string;
}

/** A step's picture, its sentence and the controls. */
export function Stepper({ shot, naming, playback, inspection, captions, closing }: StepperProps): VNode {
  const words = useWords(stepsWords);
  const { event, shown, selected, stateGraph, step } = shot.view;
  const ending = event.kind === "goal" && !shot.summary.flaw ? closing : "";
  const told = selected
    ? { tag: words.selected, text: selectionSentence(shown, naming) }
    : {
        tag: words.events[event.kind],
        text: eventSentence(event, shot.summary, naming) + ending,
        tone: TONES[event.kind],
      };
  return (
    <>
      {stateGraph ? (
        <StateGraphPicture {...{ shot, naming }} states={stateGraph} onSelect={inspection.select} />
      ) : (
        <StepPicture
          {...{ shot, naming }}
          layer={inspection.layer}
          milliseconds={playback.milliseconds}
          onSelect={inspection.select}
          onNumbers={inspection.setNumbers}
        />
      )}
      {captions.length > 0 && <p class="steps-caption">{captionAt(captions, step)}</p>}
      <Narration {...told} quiet={playback.playing}>
        {selected && (
          <Button
            label={words.deselect}
            icon={X}
            iconOnly
            shortcut="Esc"
            onClick={() => inspection.select(undefined)}
          />
        )}
      </Narration>
      <Transport playback={{ ...playback, last: shot.summary.steps - 1 }} pops={shot.view} />
    </>
  );
}
