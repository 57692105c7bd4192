import { Bug, Footprints, ListOrdered, Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { EditView } from "../editor/edit-view";
import { appWords } from "../i18n/app";
import { useLanguage, useWords } from "../i18n/words";
import { FOUNDING, PROBLEMS } from "../problems/problems";
import { DARK, LIGHT } from "../render/theme";
import { lazy } from "../ui/lazy";
import { Root } from "../ui/root";
import { Tabs } from "../ui/tabs";
import { AnswerPanel } from "./answer-panel";
import { Banners } from "./banners";
import { Header } from "./header";
import { useIncoming } from "./incoming";
import { InputPanel } from "./input-panel";
import type { Mode, Playground } from "./playground";
import { language, scheme } from "./preferences";
import "./app.css";
import "./panels.css";
import "./lists.css";

const StepsView = lazy(async () => (await import("../player/steps-view")).StepsView);
const WalkView = lazy(async () => (await import("../player/walk-view")).WalkView);
const CheckView = lazy(async () => (await import("../check/check-view")).CheckView);

function ModeView({ playground }: { playground: Playground }): VNode {
  const { workspace, mode, step, algorithm, linked } = playground;
  const solved = workspace.solved.value;
  if (mode.value === "steps") return <StepsView {...{ solved, step, algorithm }} captions={linked.value?.captions} />;
  if (mode.value === "walk") return <WalkView solved={solved} />;
  if (mode.value === "edit") return <EditView workspace={workspace} />;
  return (
    <CheckView
      problem={solved.drawing.problem}
      onOpenInSteps={(drawing, at) => playground.open(drawing, "steps", at)}
    />
  );
}

function ModeBar({ playground: { mode, workspace } }: { playground: Playground }): VNode {
  const words = useWords(appWords);
  const language = useLanguage();
  const { problem } = workspace.committed.value;
  const icons = { edit: Pencil, steps: ListOrdered, walk: Footprints, check: Bug };
  const tabs = (Object.keys(icons) as Mode[]).map((id) => ({ id, label: words[id], icon: icons[id] }));
  return (
    <div class="mode-bar">
      <Tabs label={words.modes} tabs={tabs} selected={mode.value} onSelect={(id) => (mode.value = id)} />
      <p class="muted">
        {mode.value === "edit" ? PROBLEMS[problem].question[language] : words.purposes[mode.value]}{" "}
        {FOUNDING.some((id) => id === problem) && (
          <a href={`tutorials/${problem}.${language}.html`}>{words.tutorial}</a>
        )}
      </p>
    </div>
  );
}

export function App({ playground }: { playground: Playground }): VNode {
  const theme = scheme.value === "dark" ? DARK : LIGHT;
  const words = appWords[language.value];
  const mode = playground.mode.value;
  const dropping = useIncoming(playground);
  useLayoutEffect(() => {
    document.title = words.pageTitle;
    document.documentElement.lang = language.value;
    Object.assign(document.documentElement.style, { background: theme.page, colorScheme: theme.scheme });
  }, [words, theme]);

  return (
    <Root language={language.value} theme={theme} class="page">
      <Header playground={playground} />
      <main>
        <Banners playground={playground} />
        <ModeBar playground={playground} />
        <div class="workbench" data-mode={mode} role="tabpanel" aria-label={words.workbench}>
          {mode !== "check" && <AnswerPanel playground={playground} />}
          <ModeView playground={playground} />
          {mode !== "check" && <InputPanel playground={playground} />}
        </div>
        {dropping && <p class="drop-cover">{words.dropHere}</p>}
      </main>
    </Root>
  );
}
