import { AppWindow, Code, FileDown, Image, Link } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Drawing } from "../document/drawing";
import type { Solved } from "../document/solved";
import type { MazePlaygroundElement } from "../element/api";
import { shareWords } from "../i18n/share";
import { useLanguage, useWords } from "../i18n/words";
import type { Algorithm } from "../player/options";
import { Dialog } from "../ui/dialog";
import { DESTINATIONS, type Draft, sharedOf } from "./draft";
import { DraftForm } from "./draft-form";
import { ElementOutput, FileOutput, IframeOutput, LinkOutput } from "./outputs";
import { PictureOutput } from "./picture-output";
import type { Mode } from "./settings";
import { isLocal } from "./snippets";
import "./share.css";

const KINDS = {
  link: { icon: Link, Output: LinkOutput },
  picture: { icon: Image, Output: PictureOutput },
  element: { icon: Code, Output: ElementOutput },
  iframe: { icon: AppWindow, Output: IframeOutput },
  file: { icon: FileDown, Output: FileOutput },
};

const USUAL_RANGE = 30;

/** An author's words outlive the dialog, for as long as the page is open. */
const drafts = new Map<Drawing["id"], Draft>();

export interface ShareDialogProps {
  solved: Solved;
  /** Where the page is now, which is what the dialog first offers. */
  mode: Mode | "check";
  step: number;
  algorithm: Algorithm | undefined;
  onClose: () => void;
}

export function ShareDialog({ solved, mode, step, algorithm, onClose }: ShareDialogProps): VNode {
  const words = useWords(shareWords);
  const lang = useLanguage();
  const { drawing } = solved;
  const [draft, setDraft] = useState<Draft>(() => ({
    ...{
      format: "gif",
      loops: false,
      autoplay: false,
      panels: ["queue", "table"],
      lang,
      theme: "auto",
      title: "",
      captions: [],
    },
    ...drafts.get(drawing.id),
    ...{ destination: "link", algorithm, step, lastStep: step + USUAL_RANGE },
    mode: mode === "steps" || mode === "walk" ? mode : "view",
  }));
  function change(part: Partial<Draft>): void {
    drafts.set(drawing.id, { ...draft, ...part });
    setDraft({ ...draft, ...part });
  }

  const site = new URL(".", location.href).href;
  const shared = useMemo(() => sharedOf(drawing, draft), [drawing, draft]);
  const preview = useRef<MazePlaygroundElement>(null);
  const { Output } = KINDS[draft.destination];
  return (
    <Dialog title={words.share} onClose={onClose} wide>
      <div class="share stack">
        <fieldset class="share-destinations" aria-label={words.where}>
          {DESTINATIONS.map((destination) => {
            const { icon: Icon } = KINDS[destination];
            return (
              <button
                key={destination}
                type="button"
                aria-pressed={destination === draft.destination}
                onClick={() => change({ destination })}
              >
                <Icon size={17} aria-hidden />
                <b>{words.destinations[destination]}</b> <small>{words.places[destination]}</small>
              </button>
            );
          })}
        </fieldset>
        {isLocal(site) && draft.destination !== "file" && <p class="notice">{words.local(location.host)}</p>}
        <div class="share-columns">
          <div class="stack">
            <Output {...{ site, solved, shared, preview }} format={draft.format} />
          </div>
          <DraftForm draft={draft} onChange={change} previewedStep={() => preview.current?.step ?? draft.step} />
        </div>
      </div>
    </Dialog>
  );
}
