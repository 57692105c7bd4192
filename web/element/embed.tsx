import { Play, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Answer } from "../answer/answer";
import { routeOf } from "../document/solved";
import { elementWords } from "../i18n/element";
import { pictureWords } from "../i18n/picture";
import { type Language, useWords } from "../i18n/words";
import { Stage } from "../stage/stage";
import { Button } from "../ui/button";
import { Root } from "../ui/root";
import { useAsync } from "../ui/use-async";
import { useHostTheme } from "./host-theme";
import type { OpenedProps, Showing } from "./showing";
import { Unopened } from "./unopened";
import "./element.css";

const VIEWS = {
  view: undefined,
  replay: () => import("./views/replay"),
  edit: () => import("./views/edit"),
  steps: () => import("./views/steps"),
  walk: () => import("./views/walk"),
};

/** Every mode begins as the still picture, and downloads the rest of itself once that has its answer. */
function Opened(props: OpenedProps): VNode {
  const { showing, workspace, playground } = props;
  const words = { ...useWords(pictureWords), ...useWords(elementWords) };
  const { mode = "view", title, autoplay } = showing.presentation.value;
  const solved = workspace.solved.value;
  const route = routeOf(solved);
  const scene = useMemo(() => ({ drawing: solved.drawing, route }), [solved]);

  const [replaying, setReplaying] = useState<boolean>();
  const canReplay = mode === "view" && route !== undefined;
  const load = VIEWS[canReplay && (replaying ?? autoplay) ? "replay" : mode];
  const [answered] = useState({ once: false });
  answered.once ||= Boolean(solved.solution ?? solved.failure);
  const view = useAsync(() => (answered.once ? load?.() : undefined), [answered.once, load]);
  const link = useAsync(
    () => (answered.once && playground ? import("./open-link") : undefined),
    [answered.once, playground],
  );

  return (
    <>
      <div class="embed-head">
        <div class="embed-words">
          {title && <p class="embed-title">{title}</p>}
          <Answer solved={solved} />
        </div>
        {canReplay && !load && <Button label={words.replay} icon={Play} iconOnly onClick={() => setReplaying(true)} />}
        <Button label={words.reset} icon={RotateCcw} iconOnly onClick={() => showing.reset()} />
        {playground && <div class="embed-open">{link.value && <link.value.OpenLink {...props} />}</div>}
      </div>
      {view.error !== undefined && (
        <p class="notice error" role="alert">
          {words.loadFailed}
        </p>
      )}
      <div class="workbench">
        {view.value ? (
          <view.value.View {...props} onClose={() => setReplaying(false)} />
        ) : (
          <div class="pane-main">
            <Stage scene={scene} />
          </div>
        )}
      </div>
    </>
  );
}

interface EmbedProps {
  showing: Showing;
  hostLanguage: Language;
  playground?: string;
}

/** All that is inside an element. Its height depends on its settings and width alone, so the page never jumps. */
export function Embed({ showing, hostLanguage, playground }: EmbedProps): VNode {
  const { mode = "view", lang = hostLanguage, theme: choice, panels } = showing.presentation.value;
  const [theme, probes] = useHostTheme(choice);
  const workspace = showing.workspace.value;
  return (
    <>
      {probes}
      {/* The empty title keeps the element's own from being a tooltip all over it. */}
      <div class="embed-frame" data-mode={mode} data-bare={panels?.length === 0} title="">
        <Root language={lang} theme={theme} guest class="embed">
          {workspace ? (
            <Opened key={workspace} showing={showing} workspace={workspace} playground={playground} />
          ) : (
            <Unopened failure={showing.failure.value} />
          )}
        </Root>
      </div>
    </>
  );
}
