import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Workspace } from "../document/workspace";
import type { Puzzle } from "../engine/puzzle";
import { lazy } from "../ui/lazy";
import { GraphEditor } from "./graph-editor";
import { GridEditor } from "./grid-editor";

const ReplayView = lazy(async () => (await import("../player/replay-view")).ReplayView);

/** The editor for whichever kind of puzzle the workspace holds, as a .pane-main. */
export function EditView({ workspace }: { workspace: Workspace }): VNode {
  const solved = workspace.solved.value;
  const { puzzle } = solved.drawing;
  // A replay belongs to one puzzle, and ends when that changes.
  const [replaying, setReplaying] = useState<Puzzle>();
  if (replaying === puzzle) return <ReplayView solved={solved} autoplay onClose={() => setReplaying(undefined)} />;

  const onReplay = (): void => setReplaying(puzzle);
  if (puzzle.kind === "graph") return <GraphEditor workspace={workspace} onReplay={onReplay} />;
  return <GridEditor key={puzzle.rule} workspace={workspace} onReplay={onReplay} />;
}
