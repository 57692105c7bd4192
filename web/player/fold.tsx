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
