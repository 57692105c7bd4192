import type { VNode } from "preact";
import { prefersStillness } from "../../player/motion";
import { ReplayView } from "../../player/replay-view";
import type { ViewProps } from "../showing";

export function View({ showing, workspace, onClose }: ViewProps): VNode {
  const solved = workspace.solved.value;
  // A replay that can be closed takes the focus, which only one that the reader asked for may do.
  if (showing.presentation.value.autoplay) return <ReplayView solved={solved} autoplay={!prefersStillness()} />;
  return <ReplayView solved={solved} autoplay onClose={onClose} />;
}
