import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { matchKeyBindingPress, parseKeybinding } from "tinykeys";
import { useIsGuest } from "../ui/root";
import { isTyping } from "../ui/typing";

/** One row both binds a shortcut and lists it. */
export interface Command {
  /** As tinykeys writes them. Letters go by their codes ("KeyB"), which a Korean layout leaves alone. */
  keys: string[];
  label: string;
  /** Only while the picture has the focus. */
  onPicture?: boolean;
  /** Gets the index of the key that was pressed. */
  run: (key: number) => void;
}

export const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
export const SHIFTED_ARROWS = ARROWS.map((arrow) => `Shift+${arrow}`);
export const ARROW_STEPS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

const KEY_NAMES: Record<string, string> = {
  $mod: /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl",
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
  ArrowLeft: "←",
  Escape: "Esc",
  Slash: "/",
};

export const keyName = (key: string): string =>
  key.replace(/\$?\w+/g, (part) => KEY_NAMES[part] ?? part.replace("Key", ""));

/** On our own page the commands work wherever the focus is; in a host's page, only inside `pane`. */
export function useCommands(commands: Command[], pane: RefObject<HTMLElement | null>): void {
  const guest = useIsGuest();
  const latest = useRef(commands);
  latest.current = commands;
  useLayoutEffect(() => {
    const onKeyDown = (event: Event): void => {
      if (!(event instanceof KeyboardEvent) || event.defaultPrevented || isTyping(event)) return;
      const onPicture = event.composedPath()[0] instanceof HTMLCanvasElement;
      for (const command of latest.current) {
        const key = command.keys.findIndex((key) => matchKeyBindingPress(event, parseKeybinding(key)[0]));
        if (key < 0 || (command.onPicture && !onPicture)) continue;
        event.preventDefault();
        command.run(key);
        return;
      }
    };
    const scope = guest ? pane.current : window;
    scope?.addEventListener("keydown", onKeyDown);
    return () => scope?.removeEventListener("keydown", onKeyDown);
  }, [guest]);
}
