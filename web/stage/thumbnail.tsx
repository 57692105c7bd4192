import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fitCamera } from "../render/camera";
import { canvasPainter } from "../render/canvas-painter";
import { paintScene } from "../render/paint";
import type { Scene } from "../render/scene";
import { useTheme } from "../ui/root";

/** A still picture, for lists. It is painted at a comfortable size and shrunk by CSS. */
export function Thumbnail({ scene }: { scene: Scene }): VNode {
  const theme = useTheme();
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = { width: 420, height: 260 };
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    paintScene({ painter: canvasPainter(context, 1), camera: fitCamera(scene.drawing, size), theme, ...size }, scene);
  }, [scene.drawing, scene.route, theme]);
  return <canvas ref={canvas} class="thumbnail" {...size} />;
}
