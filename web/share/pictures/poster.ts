import type { Drawing } from "../../document/drawing";
import type { FilmFrame } from "../../player/film";
import { boundsOf, type Camera, fitCamera, type Size } from "../../render/camera";
import { paintScene } from "../../render/paint";
import type { Painter } from "../../render/painter";
import { FONT, type Theme } from "../../render/theme";

const PADDING = 16;
const LINE = 24;
const TITLE = { size: 18, weight: 700 };
const CAPTION = { size: 16, weight: 500 };

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** Breaks between words, and inside a word only if it is longer than a line. */
function wrap(text: string, width: number, { size, weight }: typeof TITLE): string[] {
  const ruler = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  ruler.font = `${weight} ${size}px ${FONT}`;
  // An SVG is shown in its reader's font, which may be a little wider.
  const fits = (line: string): boolean => ruler.measureText(line.trimEnd()).width <= 0.96 * width;
  const lines: string[] = [];
  for (const piece of (text.match(/\S+\s*/g) ?? []).flatMap((word) => (fits(word) ? [word] : [...word]))) {
    if (lines.length > 0 && fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}

const bandHeight = (lines: number): number => (lines > 0 ? lines * LINE + 20 : 0);

/** The layout of an exported picture: a title, the scene, and room for the longest of its captions. */
export class Poster implements Size {
  readonly width: number;
  readonly height: number;
  #title: string[];
  #camera: Camera;
  #captionTop: number;

  constructor(
    drawing: Drawing,
    private readonly theme: Theme,
    title: string,
    captions: string[],
  ) {
    const bounds = boundsOf(drawing);
    const shape = bounds.width / bounds.height;
    this.width = 2 * Math.round(clamp(420 * shape, 560, 720) / 2);
    const scene = { width: this.width, height: 2 * Math.round(clamp(this.width / shape, 220, 420) / 2) };
    this.#title = wrap(title, this.width - 2 * PADDING, TITLE);
    const top = bandHeight(this.#title.length);
    const camera = fitCamera(drawing, scene);
    this.#camera = { ...camera, y: camera.y + top };
    this.#captionTop = top + scene.height;
    this.height = this.#captionTop + bandHeight(Math.max(...captions.map((caption) => this.#linesOf(caption).length)));
  }

  paint(painter: Painter, { scene, caption }: FilmFrame): void {
    const { width, height, theme } = this;
    paintScene({ painter, camera: this.#camera, theme, width, height }, scene);
    this.#paintBand(painter, 0, bandHeight(this.#title.length), this.#title, TITLE);
    this.#paintBand(painter, this.#captionTop, height - this.#captionTop, this.#linesOf(caption), CAPTION);
    painter.shape({ stroke: theme.border }, (pen) => pen.rect(0.5, 0.5, width - 1, height - 1));
  }

  #linesOf(caption: string): string[] {
    return wrap(caption, this.width - 2 * PADDING, CAPTION);
  }

  #paintBand(painter: Painter, top: number, height: number, lines: string[], font: typeof TITLE): void {
    const { surface, border, text } = this.theme;
    if (height === 0) return;
    painter.shape({ fill: surface, stroke: border }, (pen) => pen.rect(0.5, top + 0.5, this.width - 1, height - 1));
    lines.forEach((line, index) => {
      const y = top + height / 2 + (index - (lines.length - 1) / 2) * LINE;
      painter.text(line, { x: PADDING, y }, { ...font, fill: text, align: "left" });
    });
  }
}
