import { isDrawable } from "../document/drawing";
import { paintGraph } from "./graph";
import { paintGrid } from "./grid";
import type { Frame, Scene } from "./scene";

/** Paints a scene over the whole frame. The screen and every export go through here. */
export function paintScene(frame: Frame, scene: Scene): void {
  const { puzzle } = scene.drawing;
  frame.painter.shape({ fill: frame.theme.canvas }, (pen) => pen.rect(0, 0, frame.width, frame.height));
  if (!isDrawable(puzzle)) return;
  if (puzzle.kind === "grid") paintGrid(frame, scene, puzzle);
  else paintGraph(frame, scene, puzzle);
  for (const layer of scene.over ?? []) layer(frame);
}
