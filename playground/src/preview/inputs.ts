// What the playground gives a shader: uniforms that it knows by name, and a picture to sample.
import type { UniformBuffer } from "../protocol.js";

export interface Moment {
  seconds: number;
  secondsSinceLast: number;
  frame: number;
  width: number;
  height: number;
  /** As Shadertoy's iMouse, in the shader's own pixels. */
  mouse: number[];
}

export const PICTURE_SIZE = 256;

function date(): number[] {
  const now = new Date();
  const seconds = (now.getTime() - new Date(now).setHours(0, 0, 0, 0)) / 1000;
  return [now.getFullYear(), now.getMonth(), now.getDate(), seconds];
}

const VALUES = new Map<string, (moment: Moment) => number[]>([
  ["time", (moment) => [moment.seconds]],
  ["timedelta", (moment) => [moment.secondsSinceLast]],
  ["framerate", (moment) => [1 / Math.max(moment.secondsSinceLast, 0.001)]],
  ["frame", (moment) => [moment.frame]],
  ["resolution", (moment) => [moment.width, moment.height, 1]],
  ["channelresolution", () => [PICTURE_SIZE, PICTURE_SIZE, 1]],
  ["mouse", (moment) => moment.mouse],
  ["date", date],
]);

/** `time` also stands for `iTime`, `uTime` and `u_time`. All other uniforms are zero. */
export function contentsOf(buffer: UniformBuffer, moment: Moment): ArrayBuffer {
  const bytes = new ArrayBuffer(buffer.size);
  for (const { name, type, offset } of buffer.members) {
    const value = VALUES.get(name.replace(/^[iu](_|(?=[A-Z]))/, "").toLowerCase());
    const shape = /^(?:float|u?int|[iu]?vec([234]))$/.exec(type);
    if (value && shape) {
      const numbers = /^[iu]/.test(type) ? new Int32Array(bytes, offset) : new Float32Array(bytes, offset);
      numbers.set(value(moment).slice(0, Number(shape.at(1) ?? 1)));
    }
  }
  return bytes;
}

/** Tiles in two tones, whose red grows to the right and whose green grows with the row. */
export function picture(): Uint8Array<ArrayBuffer> {
  const texels = new Uint8Array(PICTURE_SIZE * PICTURE_SIZE * 4);
  for (let y = 0; y < PICTURE_SIZE; y++) {
    for (let x = 0; x < PICTURE_SIZE; x++) {
      const tone = ((x ^ y) & 32) === 0 ? 1 : 0.7;
      texels.set([x * tone, y * tone, 230 * tone, 255], (y * PICTURE_SIZE + x) * 4);
    }
  }
  return texels;
}
