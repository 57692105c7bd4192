import type { VNode } from "preact";
import { WalkView } from "../../player/walk-view";
import type { ViewProps } from "../showing";

export const View = ({ solved }: ViewProps): VNode => <WalkView solved={solved} />;
