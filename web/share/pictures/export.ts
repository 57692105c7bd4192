import { answerSentence } from "../../answer/sentence";
import { routeOf, type Solved } from "../../document/solved";
import { type Film, type FilmFrame, replayFilm, stepsFilm } from "../../player/film";
import { canvasPainter } from "../../render/canvas-painter";
import { DARK, LIGHT } from "../../render/theme";
import type { Shared } from "../shared";
import { Gif } from "./gif";
import { Poster } from "./poster";
import { paintSvg } from "./svg-painter";

export const PICTURE_FORMATS = ["gif", "png", "svg"] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export const MOST_GIF_STEPS = 300;

/** Pixels per CSS pixel: sharp on a dense screen, and for a GIF still small. */
const DENSITY = { gif: 1.5, png: 2 };

export interface Progress {
  signal: AbortSignal;
  /** Gets the share done, from 0 to 1. */
  report?: (done: number) => void;
}

async function filmOf(solved: Solved, shared: Shared, moving: boolean): Promise<Film> {
  const { mode, lang = "en", step = 0, loop, algorithm, captions } = shared;
  const [from, to] = moving && loop ? loop : [step, step];
  const range = { algorithm, captions, from, to: Math.min(to, from + MOST_GIF_STEPS - 1) };
  if (mode === "steps") return stepsFilm(solved, range, lang);
  if (moving) return replayFilm(solved, lang);
  const scene = { drawing: solved.drawing, route: routeOf(solved) };
  return { length: 1, frame: async () => ({ scene, caption: answerSentence(solved, lang), milliseconds: 0 }) };
}

/** Returns a function that paints a frame, always on the same canvas. */
function easel(poster: Poster, density: number): (frame: FilmFrame) => CanvasRenderingContext2D {
  const size = { width: poster.width * density, height: poster.height * density };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  return (frame) => {
    poster.paint(canvasPainter(context, density), frame);
    return context;
  };
}

async function gifOf(film: Film, poster: Poster, { signal, report }: Progress): Promise<Blob> {
  const paint = easel(poster, DENSITY.gif);
  const gif = new Gif();
  for (let index = 0; index < film.length; index++) {
    report?.(index / film.length);
    // The page gets a turn, and with it the Cancel button.
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    const frame = await film.frame(index);
    const context = paint(frame);
    gif.add(context.getImageData(0, 0, context.canvas.width, context.canvas.height), frame.milliseconds);
  }
  return gif.finish();
}

/** The route, or in the mode "steps" the search: as a GIF its `loop`, and otherwise its `step`. */
export async function exportPicture(
  solved: Solved,
  shared: Shared,
  format: PictureFormat,
  progress: Progress,
): Promise<Blob> {
  const film = await filmOf(solved, shared, format === "gif");
  const captions: string[] = [];
  for (let index = 0; index < film.length; index++) {
    progress.signal.throwIfAborted();
    captions.push((await film.frame(index)).caption);
  }
  const poster = new Poster(solved.drawing, shared.theme === "dark" ? DARK : LIGHT, shared.title ?? "", captions);
  if (format === "gif") return gifOf(film, poster, progress);

  const frame = await film.frame(0);
  if (format === "svg") {
    const text = paintSvg(poster, shared.title || frame.caption, (painter) => poster.paint(painter, frame));
    return new Blob([text], { type: "image/svg+xml" });
  }
  const { canvas } = easel(poster, DENSITY.png)(frame);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("PNG")))));
}
