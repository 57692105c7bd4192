import { useEffect, useState } from "preact/hooks";
import { isTyping } from "../ui/typing";
import type { Playground } from "./playground";

/** Takes a paste or a dropped file anywhere on the page. Returns whether a file is being held over it. */
export function useIncoming(playground: Playground): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const hasFile = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;

    function onPaste(event: ClipboardEvent): void {
      if (isTyping(event)) return;
      const text = event.clipboardData?.getData("text/plain");
      const file = event.clipboardData?.files[0];
      if (text) playground.openPasted(text);
      else if (file) playground.attempt(() => playground.openFile(file));
    }

    function onDragOver(event: DragEvent): void {
      if (!hasFile(event)) return;
      event.preventDefault();
      setHovering(true);
    }

    function onDrop(event: DragEvent): void {
      setHovering(false);
      const file = event.dataTransfer?.files[0];
      // The code editor takes its own drops.
      if (!file || event.defaultPrevented) return;
      event.preventDefault();
      playground.attempt(() => playground.openFile(file));
    }

    addEventListener("paste", onPaste, options);
    addEventListener("dragover", onDragOver, options);
    addEventListener("dragleave", (event) => event.relatedTarget || setHovering(false), options);
    addEventListener("drop", onDrop, options);
    return () => listening.abort();
  }, [playground]);
  return hovering;
}
