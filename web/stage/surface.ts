import { signal } from "@preact/signals-core";
import { type Camera, fitCamera, revealPoint, type Size, toWorld, zoomCamera } from "../render/camera";
import { canvasPainter } from "../render/canvas-painter";
import { paintScene } from "../render/paint";
import type { Point } from "../render/painter";
import type { Scene } from "../render/scene";
import type { Theme } from "../render/theme";
import type { Pointer, Viewport } from "./pointers";

/** iOS silently drops a canvas with more pixels than this. */
const MOST_PIXELS = 16_777_216;

/** A canvas with a camera. It repaints at most once a frame, and stays fitted until the user moves the view. */
export class Surface implements Viewport {
  readonly camera = signal<Camera>({ scale: 1, x: 0, y: 0 });
  readonly moved = signal(false);
  size: Size = { width: 0, height: 0 };
  #canvas?: HTMLCanvasElement;
  #request?: number;

  constructor(
    private scene: Scene,
    private theme: Theme,
  ) {}

  /** Returns the function that detaches it again. */
  attach(canvas: HTMLCanvasElement): () => void {
    this.#canvas = canvas;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.size = { width: contentRect.width, height: contentRect.height };
      if (!this.moved.peek()) this.fit();
      this.#paint();
    });
    observer.observe(canvas);
    // Zooming the browser, or moving to another screen, changes the density alone.
    const repaint = (): void => this.#schedule();
    addEventListener("resize", repaint);
    return () => {
      observer.disconnect();
      removeEventListener("resize", repaint);
      this.#canvas = undefined;
    };
  }

  show(scene: Scene, theme: Theme): void {
    [this.scene, this.theme] = [scene, theme];
    this.#schedule();
  }

  fit(): void {
    this.#look(fitCamera(this.scene.drawing, this.size), false);
  }

  pan(right: number, down: number): void {
    const { scale, x, y } = this.camera.peek();
    this.#look({ scale, x: x + right, y: y + down }, true);
  }

  zoom(factor: number, at: Point = { x: this.size.width / 2, y: this.size.height / 2 }): void {
    this.#look(zoomCamera(this.camera.peek(), factor, at, this.scene.drawing, this.size), true);
  }

  reveal(point: Point): void {
    const camera = revealPoint(this.camera.peek(), point, this.size);
    if (this.size.width > 0 && camera !== this.camera.peek()) this.#look(camera, true);
  }

  locate({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0 } = this.#canvas?.getBoundingClientRect() ?? {};
    return { x: clientX - left, y: clientY - top };
  }

  toPointer(event: PointerEvent): Pointer {
    const camera = this.camera.peek();
    const at = toWorld(camera, this.locate(event));
    return { ...at, scale: camera.scale, touch: event.pointerType === "touch", shift: event.shiftKey };
  }

  #look(camera: Camera, moved: boolean): void {
    this.camera.value = camera;
    this.moved.value = moved;
    this.#schedule();
  }

  #schedule(): void {
    this.#request ??= requestAnimationFrame(() => this.#paint());
  }

  #paint(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = undefined;
    const canvas = this.#canvas;
    const { width, height } = this.size;
    if (!canvas || width < 1 || height < 1) return;
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    const [across, down] = [Math.round(width * density), Math.round(height * density)];
    if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) return;
    const painter = canvasPainter(context, density);
    const frame = {
      painter,
      camera: this.camera.peek(),
      theme: this.theme,
      width: across / density,
      height: down / density,
    };
    paintScene(frame, this.scene);
  }
}
