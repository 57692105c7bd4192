import type { Painter } from "./painter";
import { FONT } from "./theme";

let scratch: HTMLCanvasElement | undefined;

export function canvasPainter(context: CanvasRenderingContext2D, density: number): Painter {
  context.setTransform(density, 0, 0, density, 0, 0);
  context.lineCap = context.lineJoin = "round";
  context.textBaseline = "middle";
  context.imageSmoothingEnabled = false;
  let font = "";

  return {
    density,
    shape({ fill, stroke, width = 1, dash, opacity = 1 }, draw) {
      context.globalAlpha = opacity;
      context.beginPath();
      draw(context);
      if (fill) {
        context.fillStyle = fill;
        context.fill();
      }
      if (stroke) {
        context.strokeStyle = stroke;
        context.lineWidth = width;
        if (dash) context.setLineDash(dash);
        context.stroke();
        if (dash) context.setLineDash([]);
      }
      context.globalAlpha = 1;
    },
    text(text, { x, y }, { fill, size, weight = 500, align = "center", halo }) {
      // Whole sizes let the browser reuse its glyphs while zooming.
      const wanted = `${weight} ${Math.round(size)}px ${FONT}`;
      if (wanted !== font) context.font = font = wanted;
      context.textAlign = align;
      // "middle" is the middle of the em box, which leaves digits a little high.
      const baseline = y + size * 0.05;
      if (halo) {
        context.strokeStyle = halo;
        context.lineWidth = size / 3;
        context.strokeText(text, x, baseline);
      }
      context.fillStyle = fill;
      context.fillText(text, x, baseline);
    },
    raster(image, { x, y, width, height }) {
      scratch ??= document.createElement("canvas");
      if (scratch.width !== image.width) scratch.width = image.width;
      if (scratch.height !== image.height) scratch.height = image.height;
      scratch.getContext("2d")?.putImageData(image, 0, 0);
      context.drawImage(scratch, x, y, width, height);
    },
  };
}
