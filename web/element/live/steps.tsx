import type { VNode } from "preact";
import { StepsView } from "../../player/steps-view";
import type { ViewProps } from "../showing";

export function View({ showing, solved }: ViewProps): VNode {
  const { step, algorithm } = showing;
  const { panels, loop, captions } = showing.presentation.value;
  const autoplay = showing.presentation.value.autoplay && showing.seen.value;
  return <StepsView solved={solved} {...{ step, algorithm, panels, loop, autoplay, captions }} />;
}
