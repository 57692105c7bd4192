import type { VNode } from "preact";
import { prefersStillness } from "../../player/motion";
import { ReplayView } from "../../player/replay-view";
import type { ViewProps } from "../showing";

export function View({ showing, solved }: ViewProps): VNode {
  return (
    <ReplayView solved={solved} autoplay={showing.replaying.value || (showing.seen.value && !prefersStillness())} />
  );
}
