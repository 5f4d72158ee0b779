// A link carries its shader after `#shader=`, which a browser sends to no server: the stored form
// as JSON, deflated, in the URL-safe form of base 64.
import { fromStored, toStored, type Work } from "./work.js";

export const LINK_PREFIX = "#shader=";

/** A short link can inflate to a thousand times its size. */
const MAX_BYTES = 1 << 20;
const TOO_LARGE = "it is larger than 1 MB";

export async function toLink(work: Work): Promise<string> {
  const json = new Blob([JSON.stringify(toStored(work))]);
  if (json.size > MAX_BYTES) {
    throw new Error(TOO_LARGE);
  }
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return LINK_PREFIX + btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function fromLink(hash: string): Promise<Work> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_BYTES) {
        throw new Error(TOO_LARGE);
      }
      output.enqueue(chunk);
    },
  });
  let stored: unknown;
  try {
    const base64 = hash.slice(LINK_PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const packed = new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]);
    const json = packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    stored = await new Response(json).json();
  } catch (cause) {
    throw new Error(size > MAX_BYTES ? TOO_LARGE : "it is cut short or damaged", { cause });
  }
  return fromStored(stored);
}
