import type { Drawing } from "../document/drawing";
import { store } from "../document/stored";
import { download } from "../ui/download";

export function saveFile(drawing: Drawing): void {
  download(`${drawing.problem}.maze.json`, new Blob([store(drawing)], { type: "application/json" }));
}
