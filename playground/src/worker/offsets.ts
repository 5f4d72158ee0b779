// gliss counts UTF-8 bytes, and the editor UTF-16 units.
import type { Note } from "gliss";

import type { Range } from "../protocol.js";

export class Offsets {
  readonly #bytes: Uint8Array;

  constructor(private readonly text: string) {
    this.#bytes = new TextEncoder().encode(text);
  }

  toBytes(offset: number): number {
    return new TextEncoder().encode(this.text.slice(0, offset)).length;
  }

  fromBytes({ from, to }: Range): Range {
    return { from: this.#unitsBefore(from), to: this.#unitsBefore(to) };
  }

  fromLines({ line, column, endLine, endColumn }: Note): Range {
    return this.fromBytes({ from: this.#byteAt(line, column), to: this.#byteAt(endLine, endColumn) });
  }

  #unitsBefore(byte: number): number {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.#bytes.subarray(0, byte)).length;
  }

  #byteAt(line: number, column: number): number {
    const linesBefore = this.text.split("\n").slice(0, Math.max(line - 1, 0));
    const start = linesBefore.reduce((sum, each) => sum + each.length + 1, 0);
    return this.toBytes(start) + Math.max(column - 1, 0);
  }
}
