// All that an element shows up to its first solved picture, in plain DOM: the engine leaves too little of a reader's
// 85 kB for Preact. Whatever responds to the reader is in live/, which then takes the still picture's place.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { isDrawable } from "../document/drawing";
import { routeOf } from "../document/solved";
import { pictureWords } from "../i18n/picture";
import { cssVariables, type Theme } from "../render/theme";
import { sizeOf } from "../share/settings";
import { Surface } from "../stage/surface";
import { make, type Part } from "./dom";
import { explain } from "./explain";
import { headOf } from "./head";
import { hostColours, themeOf } from "./host-theme";
import type { Live } from "./live/live";
import type { Showing } from "./showing";
import "../stage/stage.css";
import "./element.css";

function stillOf(showing: Showing, theme: ReadonlySignal<Theme>): Part {
  const canvas = make("canvas", { role: "img" });
  function paint(): (() => void) | undefined {
    const solved = showing.solved.value;
    canvas.setAttribute("aria-label", pictureWords[showing.language.value].drawing);
    return solved && new Surface({ drawing: solved.drawing, route: routeOf(solved) }, theme.value).attach(canvas);
  }
  return { node: make("div", { class: "stage" }, canvas), effects: [paint] };
}

/** The author's own content: until there is a picture, or under the reason why there will be none. */
function contentOf(showing: Showing): Part {
  const reason = make("p", { class: "notice error", role: "alert" });
  const node = make("div", { class: "embed-content", tabindex: "0" }, reason, make("slot"));
  function show(): void {
    const failure = showing.failure.value;
    node.hidden = showing.session.value !== undefined;
    reason.hidden = true;
    if (!failure) return;
    explain(failure, showing.language.value).then((textContent) => {
      if (showing.failure.peek() === failure) Object.assign(reason, { textContent, hidden: false });
    });
  }
  return { node, effects: [show] };
}

/** Fills a shadow root, at a height that depends on the settings and the width alone. Returns what empties it. */
export function mountFrame(shadow: ShadowRoot, showing: Showing): () => void {
  const host = hostColours();
  const choice = computed(() => showing.presentation.value.theme);
  const theme = computed(() => themeOf(host.colours.value, choice.value));
  const [head, still, content] = [headOf(showing), stillOf(showing, theme), contentOf(showing)];
  const trouble = make("p", { class: "notice error", role: "alert", hidden: "" });
  const bench = make("div", { class: "embed-bench" }, still.node);
  const root = make("div", { class: "root embed" }, head.node, trouble, bench, content.node);
  // The empty title keeps the element's own from being a tooltip all over it.
  const frame = make("div", { class: "embed-frame", title: "" }, root);
  shadow.append(host.holder, frame);
  host.read();

  function dress(): void {
    frame.dataset.size = sizeOf(showing.presentation.value);
    root.lang = showing.language.value;
    for (const [name, value] of Object.entries(cssVariables(theme.value))) root.style.setProperty(name, value);
    bench.hidden = !showing.session.value;
  }

  const stopStill = effect(still.effects[0]);
  let live: Promise<Live | undefined> | undefined;
  let mounted = true;
  function wake(): Promise<Live | undefined> {
    live ??= import("./live/live").then(
      ({ mountLive }) => {
        if (!mounted) return undefined;
        trouble.hidden = true;
        stopStill();
        bench.replaceChildren();
        return mountLive(bench, head.open, showing, theme);
      },
      () => {
        Object.assign(trouble, { textContent: pictureWords[showing.language.peek()].loadFailed, hidden: false });
        live = undefined;
        return undefined;
      },
    );
    return live;
  }

  // A plain picture waits until the reader reaches for it.
  const reached = signal(false);
  for (const type of ["pointerenter", "focusin"]) root.addEventListener(type, () => (reached.value = true));
  function wakeIfWanted(): void {
    const { mode = "view", autoplay } = showing.presentation.value;
    const solved = showing.solved.value;
    if (!solved?.solution && !solved?.failure) return;
    const plain = mode === "view" && !autoplay && !showing.replaying.value && isDrawable(solved.drawing.puzzle);
    if (!plain || reached.value || showing.session.value?.unplaced) requestAnimationFrame(() => setTimeout(wake));
  }

  // Until it is live, the link does not hold the drawing.
  function leadToPlayground(): void {
    head.open.href = showing.playground.value ?? "";
  }
  head.open.onclick = async (event) => {
    if (head.open.hash) return;
    event.preventDefault();
    const address = await (await wake())?.address();
    if (address) open(address, "_blank", "noopener");
  };

  const stops = [dress, wakeIfWanted, leadToPlayground, ...head.effects, ...content.effects].map((run) => effect(run));
  return () => {
    mounted = false;
    for (const stop of [stopStill, ...stops]) stop();
    live?.then((parts) => parts?.unmount());
    shadow.replaceChildren();
  };
}
