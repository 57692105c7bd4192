import { ExternalLink } from "lucide-preact";
import type { VNode } from "preact";
import { elementWords } from "../i18n/element";
import { useWords } from "../i18n/words";
import { fragmentOf, packExhibit } from "../share/link";
import { useAsync } from "../ui/use-async";
import type { OpenedProps } from "./showing";

/** Leads to the full page, with the drawing and the step as the reader has them now. */
export function OpenLink({ showing, workspace, playground }: OpenedProps): VNode {
  const words = useWords(elementWords);
  const { mode, captions } = showing.presentation.value;
  const drawing = workspace.committed.value;
  const packed = useAsync(() => packExhibit({ drawing, captions }), [drawing, captions]).value;
  const place = mode === "steps" && { step: showing.step.value, algorithm: showing.algorithm.value };
  const href = packed && playground + fragmentOf(packed, { mode, ...place });
  return (
    <a class="button quiet icon-only" href={href} target="_blank" rel="noopener" title={words.open}>
      <ExternalLink size={17} aria-hidden />
      <span class="visually-hidden">{words.open}</span>
    </a>
  );
}
