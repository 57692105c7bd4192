import { GIFEncoder, nearestColorIndex } from "gifenc";
import type { Pixel } from "../../render/colour";

const UNCHANGED = 255;
const KEEP_FRAME = 1;

const channelsOf = (pixel: Pixel): number[] => [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff];

/** A GIF that loops for ever. Each frame holds only the pixels that changed, which is what keeps it small. */
export class Gif {
  #encoder = GIFEncoder();
  #previous?: Uint32Array;

  add({ data, width, height }: ImageData, milliseconds: number): void {
    const pixels = new Uint32Array(data.buffer);
    const previous = this.#previous ?? new Uint32Array(pixels.length);
    const changed: number[] = [];
    const counts = new Map<Pixel, number>();
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] === previous[at]) continue;
      changed.push(at);
      counts.set(pixels[at], (counts.get(pixels[at]) ?? 0) + 1);
    }

    // The commonest colours stay exact. A quantiser would shift the flat ones, and whatever moved would leave a ghost.
    const colours = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
    const palette = colours.slice(0, UNCHANGED).map(channelsOf);
    const indexOf = new Map(colours.map((pixel) => [pixel, nearestColorIndex(palette, channelsOf(pixel))]));
    const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (const at of changed) indexes[at] = indexOf.get(pixels[at]) ?? UNCHANGED;

    this.#encoder.writeFrame(indexes, width, height, {
      palette: Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]),
      delay: milliseconds,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    this.#previous = pixels;
  }

  finish(): Blob {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytes()], { type: "image/gif" });
  }
}
