import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Workspace } from "../../document/workspace";
import { EditView } from "../../editor/edit-view";
import type { ViewProps } from "../showing";

export function View({ showing, solved }: ViewProps): VNode | null {
  const workspace = showing.session.value?.workspace;
  useLayoutEffect(() => {
    if (!workspace) showing.adopt(new Workspace(solved.drawing));
  }, [workspace]);
  return workspace ? <EditView workspace={workspace} /> : null;
}
