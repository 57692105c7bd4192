// The entry point of `import "maze-playground/element"`.
import { defineElement } from "./element";

export type { Caption } from "../player/options";
export type { MazePlaygroundElement } from "./api";

defineElement();
