// The live picture: its canvas, its clock and the pointer.
import type { Drawable, GraphicsApi } from "../protocol.js";
import type { Moment } from "./inputs.js";
import type { Renderer } from "./renderer.js";
import { WebGlRenderer } from "./webgl.js";
import { WebGpuRenderer } from "./webgpu.js";

export class Preview {
  readonly #moment: Moment = { seconds: 0, secondsSinceLast: 0, frame: 0, width: 1, height: 1, mouse: [0, 0, 0, 0] };
  #drawable: Drawable | undefined;
  #isPaused = false;
  #isFramePending = false;
  #hasChanged = false;
  #lastFrameAt: number | undefined;

  /** WebGPU if the browser has it and `?api=webgl2` does not say otherwise. */
  static async create(area: HTMLElement, onLost: () => void): Promise<Preview | undefined> {
    const wantsWebGl = new URLSearchParams(location.search).get("api") === "webgl2";
    const webGpu = wantsWebGl ? undefined : await WebGpuRenderer.create(onLost).catch(() => undefined);
    const renderer = webGpu ?? WebGlRenderer.create(onLost);
    return renderer && new Preview(area, renderer);
  }

  private constructor(
    private readonly area: HTMLElement,
    private readonly renderer: Renderer,
  ) {
    renderer.canvas.role = "img";
    renderer.canvas.ariaLabel = "What the shader draws";
    area.prepend(renderer.canvas);
    new ResizeObserver(() => { this.#redraw(); }).observe(area);
    for (const type of ["pointerdown", "pointermove", "pointerup"] as const) {
      area.addEventListener(type, (event) => { this.#followPointer(event); });
    }
  }

  get api(): GraphicsApi {
    return this.renderer.api;
  }

  async show(drawable: Drawable): Promise<void> {
    await this.renderer.use(drawable);
    this.#drawable = drawable;
    // gliss keeps each row where it is in memory, so only the side that is shown on top differs.
    this.renderer.canvas.classList.toggle("upside-down", drawable.countsFromBottom !== this.renderer.countsFromBottom);
    this.#redraw();
  }

  stop(): void {
    this.#drawable = undefined;
  }

  setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
    this.#redraw();
  }

  #followPointer(event: PointerEvent): void {
    const box = this.area.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * this.#moment.width;
    const fromEdge = this.#drawable?.countsFromBottom ? box.bottom - event.clientY : event.clientY - box.top;
    const y = (fromEdge / box.height) * this.#moment.height;
    const [lastX, lastY, pressX, pressY] = this.#moment.mouse;
    if (event.type === "pointerdown") {
      this.#moment.mouse = [x, y, x, y];
    } else if (event.type === "pointerup") {
      this.#moment.mouse = [lastX, lastY, -Math.abs(pressX), -Math.abs(pressY)];
    } else if (event.buttons !== 0) {
      this.#moment.mouse = [x, y, pressX, pressY];
    } else {
      return;
    }
    this.#redraw();
  }

  #redraw(): void {
    this.#hasChanged = true;
    if (!this.#isFramePending) {
      this.#isFramePending = true;
      requestAnimationFrame((now) => void this.#drawFrame(now));
    }
  }

  async #drawFrame(now: number): Promise<void> {
    const moment = this.#moment;
    const { canvas } = this.renderer;
    this.#hasChanged = false;
    if (this.#drawable) {
      moment.secondsSinceLast = this.#isPaused ? 0 : (now - (this.#lastFrameAt ?? now)) / 1000;
      moment.seconds += moment.secondsSinceLast;
      moment.width = Math.max(1, Math.round(this.area.clientWidth * devicePixelRatio));
      moment.height = Math.max(1, Math.round(this.area.clientHeight * devicePixelRatio));
      if (canvas.width !== moment.width || canvas.height !== moment.height) {
        canvas.width = moment.width;
        canvas.height = moment.height;
      }
      await this.renderer.draw(moment);
      moment.frame++;
    }
    this.#finishFrame(now);
  }

  #finishFrame(now: number): void {
    const isRunning = this.#drawable !== undefined && !this.#isPaused;
    this.#isFramePending = false;
    this.#lastFrameAt = isRunning ? now : undefined;
    if (isRunning || this.#hasChanged) {
      this.#redraw();
    }
  }
}
