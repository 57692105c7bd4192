/** An opaque colour as the four bytes of an ImageData pixel, read as one little-endian number. */
export type Pixel = number;

/** From "#rrggbb". */
export function toPixel(hex: string): Pixel {
  const rgb = Number.parseInt(hex.slice(1), 16);
  return (0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16)) >>> 0;
}

export function toHex(pixel: Pixel): string {
  const rgb = ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

/** `share` of the way from one colour to another. */
export function mix(from: Pixel, to: Pixel, share: number): Pixel {
  const channel = (shift: number): number => {
    const start = (from >> shift) & 0xff;
    return Math.round(start + (((to >> shift) & 0xff) - start) * share) << shift;
  };
  return (0xff000000 | channel(16) | channel(8) | channel(0)) >>> 0;
}

export const isDark = (pixel: Pixel): boolean =>
  0.3 * (pixel & 0xff) + 0.59 * ((pixel >> 8) & 0xff) + 0.11 * ((pixel >> 16) & 0xff) < 135;
