import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./button";
import "./popover.css";

interface PopoverProps {
  label: string;
  icon: LucideIcon;
  iconOnly?: boolean;
  children: (close: () => void) => ComponentChildren;
}

/** A button that opens a small panel under its nearest positioned ancestor. */
export function Popover({ label, icon, iconOnly, children }: PopoverProps): VNode {
  const [open, setOpen] = useState(false);
  const holder = useRef<HTMLDivElement>(null);

  function close(): void {
    setOpen(false);
    holder.current?.querySelector("button")?.focus();
  }

  useLayoutEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const closeIfOutside = (event: Event): void => {
      if (holder.current && !event.composedPath().includes(holder.current)) setOpen(false);
    };
    addEventListener("pointerdown", closeIfOutside, options);
    addEventListener("focusin", closeIfOutside, options);
    addEventListener("keydown", (event) => event.key === "Escape" && close(), options);
    return () => listening.abort();
  }, [open]);

  return (
    <div class="popover" ref={holder}>
      <Button
        label={label}
        icon={icon}
        iconOnly={iconOnly}
        look="quiet"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      />
      {open && <div class="popover-panel stack">{children(close)}</div>}
    </div>
  );
}
