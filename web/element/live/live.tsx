// The part of an element that responds to its reader. It is the page's own views, and loads after the first picture.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { render, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { routeOf, type Solved } from "../../document/solved";
import { pictureWords } from "../../i18n/picture";
import { InSight } from "../../player/use-playback";
import type { Theme } from "../../render/theme";
import { fragmentOf, packExhibit } from "../../share/link";
import { Stage } from "../../stage/stage";
import { Root } from "../../ui/root";
import { useAsync } from "../../ui/use-async";
import type { Showing } from "../showing";
import "./panes.css";

export interface Live {
  /** Of the full page, with the drawing and the step as the reader has them now. */
  address(): Promise<string | undefined>;
  unmount(): void;
}

const VIEWS = {
  view: undefined,
  replay: () => import("./replay"),
  edit: () => import("./edit"),
  steps: () => import("./steps"),
  walk: () => import("./walk"),
};

function Bench({ showing, solved }: { showing: Showing; solved: Solved }): VNode {
  const { mode = "view", autoplay } = showing.presentation.value;
  const route = routeOf(solved);
  const scene = useMemo(() => ({ drawing: solved.drawing, route }), [solved]);
  const load = VIEWS[mode === "view" && route && (autoplay || showing.replaying.value) ? "replay" : mode];
  const { value: view, error } = useAsync(() => load?.(), [load]);
  const unplaced = showing.session.value?.unplaced;
  useAsync(
    () => unplaced && import("../../document/workspace").then(({ Workspace }) => showing.adopt(Workspace)),
    [unplaced],
  );
  if (view) return <view.View key={showing.resets.value} showing={showing} solved={solved} />;
  return (
    <div class="pane-main">
      {error !== undefined && (
        <p class="notice error" role="alert">
          {pictureWords[showing.language.value].loadFailed}
        </p>
      )}
      <Stage key={showing.resets.value} scene={scene} />
    </div>
  );
}

interface WorkbenchProps {
  showing: Showing;
  theme: ReadonlySignal<Theme>;
  inSight: ReadonlySignal<boolean>;
}

function Workbench({ showing, theme, inSight }: WorkbenchProps): VNode {
  const solved = showing.solved.value;
  return (
    <Root language={showing.language.value} theme={theme.value} guest class="workbench">
      <InSight.Provider value={inSight.value}>{solved && <Bench showing={showing} solved={solved} />}</InSight.Provider>
    </Root>
  );
}

export function mountLive(
  bench: HTMLElement,
  link: HTMLAnchorElement,
  showing: Showing,
  theme: ReadonlySignal<Theme>,
): Live {
  const inSight = signal(true);
  const sight = new IntersectionObserver((entries) => (inSight.value = entries[entries.length - 1].isIntersecting));
  sight.observe(bench);
  render(<Workbench {...{ showing, theme, inSight }} />, bench);

  const drawing = computed(() => showing.session.value?.workspace?.committed.value ?? showing.solved.value?.drawing);
  const packed = computed(
    () => drawing.value && packExhibit({ drawing: drawing.value, captions: showing.presentation.value.captions }),
  );
  const address = computed(async () => {
    const { mode } = showing.presentation.value;
    const place = mode === "steps" && { step: showing.step.value, algorithm: showing.algorithm.value };
    const [playground, maze] = [showing.playground.value, await packed.value];
    return maze && playground + fragmentOf(maze, { mode, ...place });
  });
  const stop = effect(() => {
    if (!showing.playground.value) return;
    const pending = address.value;
    // Without its fragment, a click waits for the address instead of following the last one.
    link.hash = "";
    pending.then((href) => href && pending === address.peek() && link.setAttribute("href", href));
  });

  return {
    address: () => address.peek(),
    unmount() {
      stop();
      sight.disconnect();
      render(null, bench);
    },
  };
}
