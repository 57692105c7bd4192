import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { matchKeyBindingPress, parseKeybinding } from "tinykeys";
import { useIsGuest } from "../ui/root";
import { isTyping } from "../ui/typing";

/** Actions by their tinykeys binding, such as "Shift+ArrowLeft". */
export type Keys = Record<string, () => void>;

/** A keydown handler. It hears only what is pressed inside its element, and keeps those keys from the page. */
export function onKeys(keys: Keys): (event: KeyboardEvent) => void {
  return (event) => {
    const presses = event.key === " " && (event.target as Element).closest("button, summary") !== null;
    if (presses || isTyping(event)) return;
    const binding = Object.keys(keys).find((each) => matchKeyBindingPress(event, parseKeybinding(each)[0]));
    if (!binding) return;
    event.preventDefault();
    event.stopPropagation();
    keys[binding]();
  };
}

/**
 * A pane that takes the focus as it appears, so that its keys work at once. It leaves the focus with someone who is
 * typing or tabbing, and a guest takes it only when `invited`.
 */
export function usePane(invited = false): RefObject<HTMLDivElement | null> {
  const pane = useRef<HTMLDivElement>(null);
  const guest = useIsGuest();
  useLayoutEffect(() => {
    const free = !guest && !document.querySelector(":focus-visible");
    if (invited || free) pane.current?.focus({ preventScroll: true });
  }, []);
  return pane;
}
