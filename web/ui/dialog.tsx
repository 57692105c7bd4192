import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { commonWords } from "../i18n/common";
import { useWords } from "../i18n/words";
import { Button } from "./button";
import "./dialog.css";

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

function isOnBackdrop({ target, clientX, clientY }: PointerEvent): boolean {
  if (!(target instanceof HTMLDialogElement)) return false;
  // The dialog's own scroll bar has the same target.
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, children }: DialogProps): VNode {
  const words = useWords(commonWords);
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, hands the focus back.
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={heading}
      onCancel={onClose}
      onPointerDown={(event) => isOnBackdrop(event) && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <Button label={words.close} icon={X} iconOnly onClick={onClose} />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
