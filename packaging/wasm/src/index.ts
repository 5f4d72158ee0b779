// gliss for JavaScript. README.md has examples.
import { compileModuleAt } from "#read_file";

import { type CApi, STAGES } from "./c_api.js";
import { isSpirv, positionIn, putSources, putSpirv } from "./inputs.js";
import { type Call, ExhaustedError, Machine, type Pointer } from "./machine.js";
import * as tables from "./options.js";
import { putOptions, withDefaults } from "./options.js";
import type { Reflection } from "./reflection.js";
import * as results from "./results.js";
import type * as types from "./types.js";
import type { Options, Result, Source, Spirv, TextOptions } from "./types.js";

export type * from "./reflection.js";
export type * from "./types.js";

/** Loads the compiler, from beside this file unless `wasm` says where `gliss.wasm` is. */
export async function load(wasm: URL | WebAssembly.Module = new URL("./gliss.wasm", import.meta.url)): Promise<Gliss> {
  return new Gliss(wasm instanceof WebAssembly.Module ? wasm : await compileModuleAt(wasm));
}

export type { Gliss };

/** Every call is synchronous, and its result is plain data that needs no freeing. */
class Gliss {
  readonly #machine: Machine<CApi>;

  constructor(module: WebAssembly.Module) {
    this.#machine = new Machine(module);
  }

  get version(): string {
    return this.#machine.run((call) => call.string(call.exports.gliss_version()));
  }

  compile(source: Source, options: Options = {}): Result<types.Module> {
    return this.#result(results.readModule, (call) =>
      call.exports.gliss_compile(putSources(call, [source]), putOptions(call, withDefaults(options), tables.COMPILING)),
    );
  }

  /** Compiles the stages of a program together, to SPIR-V or, given a `language`, to text. */
  link(sources: Source[], options: types.LinkOptions & TextOptions): Result<types.Linked<types.Translation>>;
  link(sources: Source[], options?: types.LinkOptions): Result<types.Linked<types.ReflectedModule>>;
  link(sources: Source[], options: types.LinkOptions & Partial<TextOptions> = {}): Result<types.Linked<object>> {
    const { language, ...rest } = options;
    if (language === undefined) {
      return this.#result(results.readLinkedModules, (call) =>
        call.exports.gliss_link(putSources(call, sources), sources.length, putOptions(call, withDefaults(rest), tables.LINKING)),
      );
    }
    return this.#result(results.readLinkedTexts, (call) =>
      call.exports.gliss_link_to_text(
        putSources(call, sources),
        sources.length,
        call.putString(language),
        putOptions(call, rest, tables.TRANSLATING_PROGRAM),
      ),
    );
  }

  /** Writes WGSL, GLSL or ESSL, from source text or from any producer's SPIR-V. */
  translate(source: Source, options: Options & TextOptions): Result<types.Translation>;
  translate(module: Spirv, options: types.ModuleOptions & TextOptions): Result<types.Translation>;
  translate(input: Source | Spirv, options: types.ModuleOptions & TextOptions): Result<types.Translation> {
    const { language, ...rest } = options;
    const { stage, ...forModule } = rest;
    if (typeof language !== "string") {
      throw new TypeError("translate() needs the option 'language', such as \"wgsl\"");
    }
    return this.#result(results.readTranslation, (call) =>
      isSpirv(input)
        ? call.exports.gliss_translate_module(
            ...putSpirv(call, input),
            positionIn(STAGES, stage),
            call.putString(language),
            putOptions(call, forModule, tables.TRANSLATING_MODULE),
          )
        : call.exports.gliss_translate(
            putSources(call, [input]),
            call.putString(language),
            putOptions(call, rest, tables.TRANSLATING_SOURCE),
          ),
    );
  }

  /** From source text, the result also has the module. */
  reflect(source: Source, options?: Options): Result<types.ReflectedModule>;
  reflect(module: Spirv): Result<{ reflection: Reflection }>;
  reflect(input: Source | Spirv, options: Options = {}): Result<{ reflection: Reflection }> {
    if (isSpirv(input)) {
      return this.#result(results.readReflection, (call) => {
        putOptions(call, options, {});
        return call.exports.gliss_reflect(...putSpirv(call, input));
      });
    }
    return this.#result(results.readReflectedModule, (call) =>
      call.exports.gliss_compile_and_reflect(putSources(call, [input]), putOptions(call, withDefaults(options), tables.COMPILING)),
    );
  }

  /** For performance, unless `optimization` says otherwise. */
  optimize(module: Spirv, options: types.OptimizeOptions = {}): Result<types.Module> {
    return this.#result(results.readModule, (call) =>
      call.exports.gliss_optimize(...putSpirv(call, module), putOptions(call, options, tables.OPTIMIZING)),
    );
  }

  preprocess(source: Source, options: Options = {}): Result<{ text: string }> {
    return this.#result(results.readText, (call) =>
      call.exports.gliss_preprocess(putSources(call, [source]), putOptions(call, withDefaults(options), tables.COMPILING)),
    );
  }

  disassemble(module: Spirv): Result<{ text: string }> {
    return this.#result(results.readText, (call) => call.exports.gliss_disassemble(...putSpirv(call, module)));
  }

  #result<Output>(read: results.Reader<Output>, make: (call: Call<CApi>) => Pointer): Result<Output> {
    try {
      return this.#machine.run((call): Result<Output> => {
        const result = call.own(make(call), (object) => {
          call.exports.gliss_result_destroy(object);
        });
        const messages = results.readMessages(call, result);
        return call.exports.gliss_result_succeeded(result)
          ? { succeeded: true, ...read(call, result), ...messages }
          : { succeeded: false, ...messages };
      });
    } catch (error) {
      if (error instanceof ExhaustedError) {
        return { succeeded: false, ...results.messagesOfFailure(error.message) };
      }
      throw error;
    }
  }
}
