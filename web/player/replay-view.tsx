import { useSignal } from "@preact/signals";
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { answerSentence } from "../answer/sentence";
import { routeOf, type Solved } from "../document/solved";
import { transportWords } from "../i18n/steps";
import { walkWords } from "../i18n/walk";
import { useLanguage } from "../i18n/words";
import { Stage } from "../stage/stage";
import { Button } from "../ui/button";
import { useAsync } from "../ui/use-async";
import { Journey } from "./journey";
import { JourneyTally } from "./journey-tally";
import { usePane } from "./keys";
import { useGlide } from "./motion";
import { judgeNote } from "./naming";
import { Narration } from "./narration";
import { MainPane } from "./panes";
import { Transport, transportKeys } from "./transport";
import { usePlayback } from "./use-playback";

/** Moves briefer than this are not worth animating. */
const SHORTEST_GLIDE_MS = 60;

export interface ReplayViewProps {
  solved: Solved;
  autoplay?: boolean;
  onClose?: () => void;
}

/** A marker walks the best route. */
export function ReplayView({ solved, autoplay, onClose }: ReplayViewProps): VNode {
  const language = useLanguage();
  const pane = usePane(onClose !== undefined);
  const { drawing } = solved;
  const route = routeOf(solved);
  const { value: journey, error } = useAsync((signal) => route && Journey.along(drawing, route, signal), [route]);
  const playback = usePlayback(useSignal(0), {
    last: journey?.moves,
    milliseconds: journey?.milliseconds ?? 1,
    autoplay,
  });
  const glide = playback.milliseconds < SHORTEST_GLIDE_MS ? 0 : playback.milliseconds * (route?.roads ? 0.85 : 1);
  const time = Math.min(useGlide(playback.position, glide), playback.last);
  const naming = journey?.naming(drawing, language);

  const closing = playback.position === playback.last ? judgeNote(solved, language) : "";
  const keys = { ...transportKeys(playback), ...(onClose && { Escape: onClose }) };
  const waiting = error ? transportWords[language].failed : answerSentence(solved, language);
  return (
    <MainPane pane={pane} keys={keys}>
      <div class="player-bar">
        {journey && naming ? <JourneyTally {...{ journey, naming, time }} /> : <div class="tally" />}
        {onClose && (
          <Button label={walkWords[language].closeReplay} icon={X} iconOnly shortcut="Esc" onClick={onClose} />
        )}
      </div>
      <Stage
        scene={journey?.scene(drawing, time) ?? { drawing }}
        reveal={journey?.pointAt(drawing, playback.position)}
      />
      <Narration
        text={journey && naming ? journey.sentence(naming, playback.position) + closing : waiting}
        quiet={playback.playing}
      />
      <Transport playback={playback} />
    </MainPane>
  );
}
