import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Workspace } from "../../document/workspace";
import { EditView } from "../../editor/edit-view";
import type { ViewProps } from "../showing";

export function View({ showing }: ViewProps): VNode | null {
  const workspace = showing.session.value?.workspace;
  useLayoutEffect(() => showing.adopt(Workspace), [showing.session.value]);
  return workspace ? <EditView workspace={workspace} /> : null;
}
