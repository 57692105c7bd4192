import type { VNode } from "preact";
import { StepsView } from "../../player/steps-view";
import type { ViewProps } from "../showing";
import "./panes.css";

export function View({ showing, workspace }: ViewProps): VNode {
  const { step, algorithm } = showing;
  const { panels, loop, autoplay, captions } = showing.presentation.value;
  return <StepsView solved={workspace.solved.value} {...{ step, algorithm, panels, loop, autoplay, captions }} />;
}
