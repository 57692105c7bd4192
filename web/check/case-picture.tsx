import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Drawing } from "../document/drawing";
import { placed } from "../document/layout";
import type { CheckedProblem } from "../engine/checking";
import type { Puzzle } from "../engine/puzzle";
import type { Scene } from "../render/scene";
import { Stage } from "../stage/stage";

export type OpenInSteps = (drawing: Drawing, step?: number) => void;

export const useDrawing = (problem: CheckedProblem, puzzle: Puzzle): Drawing =>
  useMemo(() => placed({ problem, puzzle }), [problem, puzzle]);

export function CasePicture({ scene, label }: { scene: Scene; label: string }): VNode {
  return (
    <div class="case-picture">
      <Stage scene={scene} label={label} />
    </div>
  );
}
