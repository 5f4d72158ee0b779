import type { Drawable, GraphicsApi } from "../protocol.js";
import type { Moment } from "./inputs.js";

export interface Renderer {
  readonly api: GraphicsApi;
  readonly canvas: HTMLCanvasElement;
  /** Whether the first row of what is drawn is shown at the bottom. */
  readonly countsFromBottom: boolean;
  /** Throws if the driver refuses it, and then keeps the one before. */
  use(drawable: Drawable): Promise<void> | void;
  /** A promise is for a driver that would otherwise let frames pile up. */
  draw(moment: Moment): Promise<void> | void;
}
