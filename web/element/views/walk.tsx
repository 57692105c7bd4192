import type { VNode } from "preact";
import { WalkView } from "../../player/walk-view";
import type { ViewProps } from "../showing";
import "./panes.css";

export const View = ({ workspace }: ViewProps): VNode => <WalkView solved={workspace.solved.value} />;
