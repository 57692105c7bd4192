// The part of gifenc that we use. It comes without types.
declare module "gifenc" {
  interface FrameOptions {
    palette: number[][];
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };

  export function nearestColorIndex(palette: number[][], colour: number[]): number;
}
