import type { Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";

const SPEEDS = [0.5, 1, 2, 4, 16, 64, 1000, 100_000];

/** Faster play takes longer strides instead of more frequent ones. */
const SHORTEST_TICK_MS = 33;

/** While false, play rests where it is, and goes on from there. */
export const InSight = createContext(true);

export interface Playback {
  position: number;
  last: number;
  playing: boolean;
  speed: number;
  /** Those that make sense for this length. */
  speeds: number[];
  /** How long one position lasts at this speed. */
  milliseconds: number;
  toggle(): void;
  pause(): void;
  setSpeed(speed: number): void;
  /** Pauses, and goes to the nearest position there is. */
  seek(position: number): void;
  nudge(by: number): void;
}

interface PlaybackOptions {
  /** Undefined until the length is known. */
  last?: number;
  /** For one position, at normal speed. */
  milliseconds: number;
  autoplay?: boolean;
  loop?: readonly [number, number];
}

export function usePlayback(
  at: Signal<number>,
  { last, milliseconds, autoplay = false, loop }: PlaybackOptions,
): Playback {
  const [playing, setPlaying] = useState(autoplay);
  const [speed, setSpeed] = useState(1);
  const running = useContext(InSight) && playing;
  const within = (position: number): number => Math.max(0, Math.min(Math.trunc(position) || 0, last ?? position));
  const [from, to] = loop ? loop.map(within).sort((a, b) => a - b) : [0, last ?? 0];

  useEffect(() => setPlaying(autoplay), [autoplay]);
  useEffect(() => {
    at.value = within(at.peek());
  }, [last, at.value]);
  useEffect(() => {
    if (!running || last === undefined) return;
    const tick = Math.max(SHORTEST_TICK_MS, milliseconds / speed);
    const stride = Math.round((tick * speed) / milliseconds);
    const timer = setInterval(() => {
      const now = at.peek();
      at.value = loop && (now >= to || now < from) ? from : Math.min(now + stride, to);
      if (!loop && at.peek() === to) setPlaying(false);
    }, tick);
    return () => clearInterval(timer);
  }, [running, speed, milliseconds, last, from, to, !loop]);

  function seek(position: number): void {
    setPlaying(false);
    at.value = within(position);
  }

  function toggle(): void {
    if (!playing) at.value = at.peek() >= to || at.peek() < from ? from : at.peek() + 1;
    setPlaying(!playing);
  }

  return {
    position: within(at.value),
    last: last ?? 0,
    playing,
    speed,
    speeds: SPEEDS.filter((each) => each <= Math.max(4, speed, (last ?? 0) / 4)),
    milliseconds: milliseconds / speed,
    toggle,
    pause: () => setPlaying(false),
    setSpeed,
    seek,
    nudge: (by) => seek(at.peek() + by),
  };
}
