// A running WebAssembly module, and the memory that one call lends it.
//
// The compiler reports its own failures, but the engine can stop it at any instruction, for example
// when the stack runs out. Its heap is then unusable, so the next call gets a new instance.

export type Pointer = number;

export interface Runtime {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Pointer;
  free(block: Pointer): void;
}

/** The engine stopped the module, or its memory is full. */
export class ExhaustedError extends Error {}

/** A module's memory never shrinks, so one that a huge shader has grown past this is let go. */
const KEPT_MEMORY_BYTES = 128 << 20;
const MOST_BYTES_PER_UTF16_UNIT = 3;
const WASI_NOT_SUPPORTED = 58;

const encoder = new TextEncoder();
// A byte order mark is text like any other here: offsets count it.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Call<Exports extends Runtime> {
  /** Answers the module's `#include` requests during this call. */
  onInclude: (request: Pointer, reply: Pointer) => void = () => undefined;
  readonly #cleanups: (() => void)[] = [];

  constructor(readonly exports: Exports) {}

  /** Takes what the module has made, and destroys it when the call ends. */
  own(object: Pointer, destroy: (object: Pointer) => void): Pointer {
    if (object === 0) {
      throw new ExhaustedError("out of memory");
    }
    this.#cleanups.push(() => {
      destroy(object);
    });
    return object;
  }

  /** Room for `size` bytes and a null byte after them. The view lasts until the module next runs. */
  #allocate(size: number): Uint8Array {
    const block = this.own(this.exports.malloc(size + 1), (object) => {
      this.exports.free(object);
    });
    return new Uint8Array(this.exports.memory.buffer, block, size + 1);
  }

  /** Copies the bytes into the module, with a null byte after them. */
  putBytes(bytes: Uint8Array): Pointer {
    const room = this.#allocate(bytes.length);
    room.set(bytes);
    room[bytes.length] = 0;
    return room.byteOffset;
  }

  putWords(words: ArrayLike<number>): Pointer {
    const room = this.#allocate(4 * words.length);
    new Uint32Array(room.buffer, room.byteOffset, words.length).set(words);
    return room.byteOffset;
  }

  /** For text that may hold anything, which goes with its size. */
  putText(text: string | Uint8Array): [Pointer, number] {
    if (typeof text !== "string") {
      return [this.putBytes(text), text.length];
    }
    const room = this.#allocate(MOST_BYTES_PER_UTF16_UNIT * text.length);
    const { written } = encoder.encodeInto(text, room);
    room[written] = 0;
    return [room.byteOffset, written];
  }

  putString(text: string): Pointer {
    // Callers in plain JavaScript can pass anything.
    if (typeof text !== "string") {
      throw new TypeError(`${JSON.stringify(text)} is not a string`);
    }
    if (text.includes("\0")) {
      throw new TypeError(`${JSON.stringify(text)} has a null character`);
    }
    return this.putText(text)[0];
  }

  /** A copy. A struct whose members are all numbers and pointers can be read so too. */
  words(at: Pointer, count: number): Uint32Array<ArrayBuffer> {
    return new Uint32Array(this.exports.memory.buffer, at, count).slice();
  }

  string(at: Pointer): string {
    const memory = new Uint8Array(this.exports.memory.buffer);
    return decoder.decode(memory.subarray(at, memory.indexOf(0, at)));
  }

  end(): void {
    for (const cleanup of this.#cleanups.reverse()) {
      cleanup();
    }
  }
}

export class Machine<Exports extends Runtime> {
  readonly #module: WebAssembly.Module;
  #exports: Exports | undefined;
  /** An include callback may compile in its turn, so calls nest. */
  readonly #calls: Call<Exports>[] = [];

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  /** Throws an ExhaustedError if the module could not finish, and whatever `work` throws. */
  run<Result>(work: (call: Call<Exports>) => Result): Result {
    const call = new Call((this.#exports ??= this.#start()));
    let wasStopped = false;
    this.#calls.push(call);
    try {
      return work(call);
    } catch (error) {
      if (!isFromEngine(error)) {
        throw error;
      }
      wasStopped = true;
      throw new ExhaustedError(`too large or too deeply nested for WebAssembly: ${error.message}`);
    } finally {
      this.#calls.pop();
      if (wasStopped || call.exports.memory.buffer.byteLength > KEPT_MEMORY_BYTES) {
        this.#exports = undefined;
      } else {
        call.end();
      }
    }
  }

  #start(): Exports {
    // The C library asks for these, but the compiler has no files, clock or environment.
    const wasi = new Proxy({}, { get: () => () => WASI_NOT_SUPPORTED });
    const instance = new WebAssembly.Instance(this.#module, {
      wasi_snapshot_preview1: wasi,
      env: { emscripten_notify_memory_growth: () => undefined },
      host: {
        include: (_context: Pointer, request: Pointer, reply: Pointer) => {
          this.#calls.at(-1)?.onInclude(request, reply);
        },
      },
    });
    const exports = instance.exports as unknown as Exports;
    exports._initialize();
    return exports;
  }
}

// A full stack is a RangeError, but in Firefox an InternalError.
function isFromEngine(error: unknown): error is Error {
  return (
    error instanceof WebAssembly.RuntimeError ||
    error instanceof RangeError ||
    (error instanceof Error && error.name === "InternalError")
  );
}
