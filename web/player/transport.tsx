import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  type LucideIcon,
  Pause,
  Play,
} from "lucide-preact";
import type { VNode } from "preact";
import type { StepView } from "../engine/trace-types";
import { grouped, transportWords } from "../i18n/steps";
import { useWords } from "../i18n/words";
import { Button } from "../ui/button";
import type { Keys } from "./keys";
import type { Playback } from "./use-playback";
import "./transport.css";

type Pops = Pick<StepView, "previousPop" | "nextPop">;

export function transportKeys({ toggle, seek, nudge, speed, speeds, setSpeed }: Playback, pops?: Pops): Keys {
  const shift = (by: number) => () => setSpeed(speeds[speeds.indexOf(speed) + by] ?? speed);
  return {
    Space: toggle,
    ArrowLeft: () => nudge(-1),
    ArrowRight: () => nudge(1),
    Home: () => seek(0),
    End: () => seek(Number.MAX_SAFE_INTEGER),
    BracketLeft: shift(-1),
    BracketRight: shift(1),
    ...(pops && { "Shift+ArrowLeft": () => seek(pops.previousPop), "Shift+ArrowRight": () => seek(pops.nextPop) }),
  };
}

/** Play, step and scrub. */
export function Transport({ playback, pops }: { playback: Playback; pops?: Pops }): VNode {
  const words = useWords(transportWords);
  const { position, last, playing } = playback;
  const keys = transportKeys(playback, pops);

  // A disabled button would drop the focus, and the keys with it.
  const jump = (label: string, icon: LucideIcon, key: string, end: number, extra?: string): VNode => {
    const shortcut = key.replace("ArrowLeft", "←").replace("ArrowRight", "→");
    return (
      <Button
        {...{ label, icon, shortcut }}
        iconOnly
        class={extra}
        aria-disabled={position === end}
        onClick={keys[key]}
      />
    );
  };

  return (
    <div class="transport">
      <div class="transport-buttons">
        {jump(words.first, ChevronFirst, "Home", 0, "transport-end")}
        {pops && jump(words.previousPop, ChevronsLeft, "Shift+ArrowLeft", 0)}
        {jump(words.back, ChevronLeft, "ArrowLeft", 0)}
        <Button
          label={playing ? words.pause : words.play}
          icon={playing ? Pause : Play}
          iconOnly
          look="primary"
          class="transport-play"
          shortcut="Space"
          onClick={playback.toggle}
        />
        {jump(words.forward, ChevronRight, "ArrowRight", last)}
        {pops && jump(words.nextPop, ChevronsRight, "Shift+ArrowRight", last)}
        {jump(words.last, ChevronLast, "End", last, "transport-end")}
      </div>
      <div class="transport-track">
        <input
          type="range"
          aria-label={words.step}
          min={0}
          max={last}
          value={position}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />
        <span class="transport-count" style={{ minWidth: `${2 * grouped(last).length + 2}ch` }} aria-hidden>
          {grouped(position)} / {grouped(last)}
        </span>
      </div>
      <select
        class="field transport-speed"
        aria-label={words.speed}
        title={`${words.speed} ([ ])`}
        value={playback.speed}
        onChange={(event) => playback.setSpeed(Number(event.currentTarget.value))}
      >
        {playback.speeds.map((speed) => (
          <option key={speed} value={speed}>
            {grouped(speed)}×
          </option>
        ))}
      </select>
    </div>
  );
}
