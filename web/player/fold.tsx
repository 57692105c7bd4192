import { ChevronDown } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import "./fold.css";

interface FoldProps {
  title: string;
  note?: string;
  class?: string;
  /** Controls for the title row. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A card in the side pane that folds away. */
export function Fold({ title, note, class: extra = "", actions, children }: FoldProps): VNode {
  const [open, setOpen] = useState(true);
  return (
    <section class={`fold ${extra}`} aria-label={title} data-open={open}>
      <div class="fold-bar">
        <button type="button" class="fold-title" aria-expanded={open} onClick={() => setOpen(!open)}>
          <ChevronDown size={14} aria-hidden />
          <b>{title}</b> <span>{note}</span>
        </button>
        {open && actions}
      </div>
      {open && children}
    </section>
  );
}

/** Scrolls a box just enough to show a part of it. `scrollIntoView` would scroll the host's page as well. */
export function revealWithin(
  box: HTMLElement,
  part: DOMRect,
  margin: { left: number; top: number; bottom: number },
): void {
  const { left, top } = box.getBoundingClientRect();
  const shift = (from: number, to: number, length: number): number => Math.min(from, Math.max(0, to - length));
  box.scrollLeft += shift(part.left - left - margin.left, part.right - left, box.clientWidth);
  box.scrollTop += shift(part.top - top - margin.top, part.bottom - top + margin.bottom, box.clientHeight);
}
