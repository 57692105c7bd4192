// A player's two panes. Each hears keys only while the focus is inside it, and a click anywhere in it gives it that.
// biome-ignore-all lint/a11y/noStaticElementInteractions: the panes hear the keys pressed on their controls
import type { ComponentChildren, Ref, VNode } from "preact";
import { type Keys, onKeys } from "./keys";
import "./panes.css";

interface PaneProps {
  keys: Keys;
  class?: string;
  /** Whether it still shows the search before the last edit. */
  outdated?: boolean;
  children: ComponentChildren;
}

export function MainPane(props: PaneProps & { pane: Ref<HTMLDivElement>; busy?: boolean }): VNode {
  const { pane, keys, class: extra = "", busy = false, outdated, children } = props;
  return (
    <div
      ref={pane}
      class={`pane-main player ${extra}`}
      tabIndex={-1}
      aria-busy={busy}
      data-outdated={outdated}
      onKeyDown={onKeys(keys)}
    >
      {children}
    </div>
  );
}

export function SidePane({ keys, class: extra = "", outdated, children }: PaneProps): VNode {
  return (
    <div class={`pane-side player-side ${extra}`} tabIndex={-1} data-outdated={outdated} onKeyDown={onKeys(keys)}>
      {children}
    </div>
  );
}
