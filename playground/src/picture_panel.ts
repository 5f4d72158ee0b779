// The panel around the picture: whether a shader is drawn, and what is said if it is not.
import type { Compiler } from "./compiler.js";
import { byId, messageOf } from "./dom.js";
import { Preview } from "./preview/preview.js";
import type { Work } from "./work.js";

export class PicturePanel {
  readonly #preview = Preview.create(byId("stage-area", HTMLElement), () => {
    this.#isLost = true;
    void this.#stop("The graphics device was lost. Reload the page to draw again.");
  });
  #isLost = false;

  constructor(
    private readonly compiler: Compiler,
    onAskedToDraw: () => void,
  ) {
    byId("draw", HTMLButtonElement).onclick = onAskedToDraw;
    const pause = byId("pause", HTMLButtonElement);
    pause.onclick = () => void this.#setPaused(pause.ariaPressed !== "true");
    void this.#setPaused(matchMedia("(prefers-reduced-motion)").matches);
  }

  /** A shader can keep a GPU busy for as long as it likes, so a stranger's is not run unasked. */
  async withhold(): Promise<void> {
    await this.#stop("This shader came from a link, so it is not drawn until you ask.");
    byId("draw", HTMLButtonElement).hidden = false;
  }

  async draw(work: Work): Promise<void> {
    const preview = await this.#preview;
    if (this.#isLost) {
      return;
    }
    if (!preview) {
      return this.#stop("This browser has neither WebGPU nor WebGL 2.");
    }
    if (work.stage !== "frag") {
      return this.#stop("Only a fragment shader has a picture.");
    }
    try {
      const drawable = await this.compiler.ask("prepareDrawing", work, preview.api);
      if (typeof drawable === "string") {
        throw new Error(drawable);
      }
      await preview.show(drawable);
      byId("notice", HTMLElement).hidden = true;
      byId("api", HTMLElement).textContent =
        preview.api === "webgpu" ? "Drawn on WebGPU, from gliss's WGSL" : "Drawn on WebGL 2, from gliss's ESSL";
    } catch (error) {
      await this.#stop(messageOf(error));
    }
  }

  async #stop(reason: string): Promise<void> {
    (await this.#preview)?.stop();
    byId("notice-text", HTMLElement).textContent = reason;
    byId("notice", HTMLElement).hidden = false;
    byId("draw", HTMLButtonElement).hidden = true;
    byId("api", HTMLElement).textContent = "";
  }

  async #setPaused(isPaused: boolean): Promise<void> {
    const pause = byId("pause", HTMLButtonElement);
    pause.ariaPressed = String(isPaused);
    pause.textContent = isPaused ? "Play" : "Pause";
    (await this.#preview)?.setPaused(isPaused);
  }
}
