import type { ComponentChildren, VNode } from "preact";
import type { Tone } from "./overlays";
import "./narration.css";

interface NarrationProps {
  text: string;
  /** A word or two that leads the sentence. */
  tag?: string;
  tone?: Tone;
  /** While playing, a screen reader could not keep up. */
  quiet?: boolean;
  /** Sits beside the sentence. */
  children?: ComponentChildren;
}

/** The sentence under a picture. Its height is reserved, so that the picture holds still from step to step. */
export function Narration({ text, tag, tone = "muted", quiet, children }: NarrationProps): VNode {
  return (
    <div class="narration">
      <p aria-live={quiet ? "off" : "polite"} aria-atomic>
        {tag && (
          <b class="narration-tag" data-tone={tone}>
            {tag}
          </b>
        )}{" "}
        <span class="narration-text">{text}</span>
      </p>
      {children}
    </div>
  );
}
