// Copies sources and modules into the module's memory. Callers in plain JavaScript can pass
// anything, so each value is checked.
import { type CApi, STAGES } from "./c_api.js";
import type { Call, Pointer } from "./machine.js";
import type { Includer, Source, Spirv } from "./types.js";

export function positionIn(list: readonly unknown[], value: unknown): number {
  if (!list.includes(value)) {
    throw new TypeError(`expected one of ${list.filter(Boolean).join(", ")}, not '${String(value)}'`);
  }
  return list.indexOf(value);
}

export function isSpirv(input: Source | Spirv): input is Spirv {
  return ArrayBuffer.isView(input) || input instanceof ArrayBuffer;
}

/** Gives the words and their count. */
export function putSpirv(call: Call<CApi>, module: Spirv): [Pointer, number] {
  if (!isSpirv(module) || module.byteLength % 4 !== 0) {
    throw new TypeError("a SPIR-V module must be a Uint32Array, or bytes that make whole words");
  }
  const bytes = ArrayBuffer.isView(module)
    ? new Uint8Array(module.buffer, module.byteOffset, module.byteLength)
    : new Uint8Array(module);
  return [call.putBytes(bytes), bytes.length / 4];
}

function isText(text: unknown): text is string | Uint8Array {
  return typeof text === "string" || text instanceof Uint8Array;
}

/** As an array of gliss_source. */
export function putSources(call: Call<CApi>, sources: readonly Source[]): Pointer {
  return call.putWords(
    sources.flatMap(({ name = "shader", text, stage }) => {
      if (!isText(text)) {
        throw new TypeError("a source must be an object whose 'text' is a string or a Uint8Array");
      }
      return [call.putString(name), ...call.putText(text), positionIn(STAGES, stage)];
    }),
  );
}

/** Nothing may be thrown from here, since it would pass through the compiler's frames. */
export function answerInclude(call: Call<CApi>, include: Includer, request: Pointer, reply: Pointer): void {
  const [asked, requester, depth, angled] = call.words(request, 4);
  const name = call.string(asked);
  try {
    const answer = include({ name, requester: call.string(requester), depth, angled: (angled & 0xff) !== 0 });
    if (answer === undefined || answer === null) {
      throw new Error("there is no such file");
    }
    const file = isText(answer) ? { name, text: answer } : answer;
    if (!isText(file.text)) {
      throw new Error("the include callback must give a string or { name, text }, and not a promise");
    }
    call.exports.gliss_include_provide(reply, call.putString(file.name), ...call.putText(file.text));
  } catch (error) {
    const [reason] = call.putText(error instanceof Error ? error.message : String(error));
    call.exports.gliss_include_fail(reply, reason);
  }
}
