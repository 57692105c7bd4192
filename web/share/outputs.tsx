// What the dialog gives for each destination but a picture: the text or file, and a preview of it.
import { Download } from "lucide-preact";
import { h, type RefObject, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { routeOf, type Solved } from "../document/solved";
import type { MazePlaygroundElement } from "../element/api";
import { defineElement } from "../element/element";
import { commonWords } from "../i18n/common";
import { shareWords } from "../i18n/share";
import { useWords } from "../i18n/words";
import { Thumbnail } from "../stage/thumbnail";
import { Button } from "../ui/button";
import { download } from "../ui/download";
import { useAsync } from "../ui/use-async";
import { writeLink } from "./link";
import { SETTING_NAMES } from "./settings";
import { type Shared, writeSettings } from "./shared";
import { Failure, LinkLength, SnippetBox } from "./snippet-box";
import { contentOf, elementSnippet, iframeSnippet, standalonePage } from "./snippets";

defineElement();

export interface OutputProps {
  site: string;
  solved: Solved;
  shared: Shared;
  preview: RefObject<MazePlaygroundElement | null>;
}

const useContent = ({ drawing }: Shared) => useAsync(() => contentOf(drawing), [drawing]);

/** The real element, given what the snippet gives it. */
function LivePreview({ site, shared, preview }: OutputProps): VNode {
  const content = useContent(shared).value;
  useLayoutEffect(() => {
    const element = preview.current;
    if (!element || !content) return;
    const wanted = new Map(writeSettings(shared));
    for (const name of SETTING_NAMES) {
      const text = wanted.get(name);
      if (text === undefined) element.removeAttribute(name);
      else element.setAttribute(name, text);
    }
    const { title = "", captions = [] } = shared;
    Object.assign(element, { input: content.text, format: content.format, title, captions, playground: site });
  }, [shared, content]);

  // The page's shortcuts cannot tell that a key pressed inside a shadow root belongs to the dialog.
  const keep = (event: Event): void => event.stopPropagation();
  return (
    <div class="share-preview">{content && h("maze-playground", { ref: preview, onKeyDown: keep, onPaste: keep })}</div>
  );
}

export function LinkOutput({ site, solved, shared }: OutputProps): VNode {
  const words = useWords(shareWords);
  const { value: link, error } = useAsync(async () => site + (await writeLink(shared)), [shared]);
  return (
    <>
      <SnippetBox label={words.destinations.link} text={link} rows={3} takesFocus />
      <LinkLength link={link} />
      <Failure error={error} />
      <div class="share-preview share-picture">
        <Thumbnail scene={{ drawing: solved.drawing, route: routeOf(solved) }} />
      </div>
    </>
  );
}

export function ElementOutput(props: OutputProps): VNode {
  const { value: content, error } = useContent(props.shared);
  return (
    <>
      <SnippetBox label="HTML" text={content && elementSnippet(props.site, props.shared, content)} rows={4} />
      <Failure error={error} />
      <LivePreview {...props} />
    </>
  );
}

export function IframeOutput(props: OutputProps): VNode {
  const { site, shared } = props;
  const { value: fragment, error } = useAsync(() => writeLink(shared), [shared]);
  return (
    <>
      <SnippetBox label="HTML" text={fragment && iframeSnippet(site, shared, fragment)} rows={4} />
      <LinkLength link={fragment && site + fragment} />
      <Failure error={error} />
      <LivePreview {...props} />
    </>
  );
}

async function wholeElement(site: string): Promise<string> {
  const response = await fetch(`${site}element/whole.js`);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.text();
}

export function FileOutput(props: OutputProps): VNode {
  const { site, shared } = props;
  const content = useContent(shared);
  const script = useAsync(() => wholeElement(site), [site]);
  function save(): void {
    if (!content.value || !script.value) return;
    const page = standalonePage(site, shared, content.value, script.value);
    download(`${shared.drawing.problem}.html`, new Blob([page], { type: "text/html" }));
  }
  return (
    <>
      <div class="row">
        <Button
          label={useWords(commonWords).download}
          icon={Download}
          look="primary"
          disabled={!content.value || !script.value}
          onClick={save}
        />
        <span class="muted">{useWords(shareWords).fileNote}</span>
      </div>
      <Failure error={content.error ?? script.error} />
      <LivePreview {...props} />
    </>
  );
}
