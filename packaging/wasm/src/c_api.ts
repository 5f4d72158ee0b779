// The functions of gliss/gliss.h that the wrapper calls. The build exports exactly these.
import type { Pointer, Runtime } from "./machine.js";

type Bool = number;

export interface CApi extends Runtime {
  gliss_version(): Pointer;

  gliss_options_create(): Pointer;
  gliss_options_destroy(options: Pointer): void;
  gliss_options_set(options: Pointer, option: number, value: number): Bool;
  gliss_options_set_text(options: Pointer, option: number, text: Pointer): Bool;
  gliss_options_set_limit(options: Pointer, name: Pointer, value: number): Bool;
  gliss_options_define(options: Pointer, name: Pointer, value: Pointer): Bool;
  gliss_options_add_binding_base(options: Pointer, kind: number, stage: number, base: number): Bool;
  gliss_options_specialize(options: Pointer, id: number, value: Pointer): Bool;
  gliss_options_set_gl_extensions(options: Pointer, count: number, names: Pointer): Bool;
  gliss_options_bind_attrib_location(options: Pointer, location: number, name: Pointer): Bool;
  gliss_options_bind_frag_data_location(options: Pointer, location: number, index: number, name: Pointer): Bool;
  gliss_options_set_feedback_varyings(options: Pointer, count: number, names: Pointer, isSeparate: Bool): Bool;
  gliss_options_place_resource(options: Pointer, origin: Pointer, group: number, binding: number): Bool;

  /** From includer.cpp. */
  gliss_options_ask_host_for_includes(options: Pointer): void;
  gliss_include_provide(reply: Pointer, name: Pointer, text: Pointer, size: number): void;
  gliss_include_fail(reply: Pointer, reason: Pointer): void;

  gliss_compile(source: Pointer, options: Pointer): Pointer;
  gliss_compile_and_reflect(source: Pointer, options: Pointer): Pointer;
  gliss_preprocess(source: Pointer, options: Pointer): Pointer;
  gliss_link(sources: Pointer, count: number, options: Pointer): Pointer;
  gliss_optimize(words: Pointer, count: number, options: Pointer): Pointer;
  gliss_reflect(words: Pointer, count: number): Pointer;
  gliss_disassemble(words: Pointer, count: number): Pointer;
  gliss_translate(source: Pointer, language: Pointer, options: Pointer): Pointer;
  gliss_translate_module(words: Pointer, count: number, stage: number, language: Pointer, options: Pointer): Pointer;
  gliss_link_to_text(sources: Pointer, count: number, language: Pointer, options: Pointer): Pointer;

  gliss_result_destroy(result: Pointer): void;
  gliss_result_succeeded(result: Pointer): Bool;
  gliss_result_log(result: Pointer): Pointer;
  gliss_result_diagnostic(result: Pointer, index: number): Pointer;
  gliss_result_included_file(result: Pointer, index: number): Pointer;
  gliss_result_module(result: Pointer): Pointer;
  gliss_result_text(result: Pointer): Pointer;
  gliss_result_stage(result: Pointer, index: number): Pointer;
  gliss_result_translation(result: Pointer): Pointer;
}

// Each list is in the order of its enum there.

export const STAGES = [
  undefined, "vert", "tesc", "tese", "geom", "frag", "comp", "task", "mesh",
  "rgen", "rint", "rahit", "rchit", "rmiss", "rcall",
] as const;
export const DIALECTS = ["native", "relaxed", "gl", "webgl1", "webgl2"];
export const OPTIMIZATIONS = ["none", "performance", "size"];
export const DEBUG_INFOS = ["none", "lines", "full", "full-with-source"];
export const RESOURCE_KINDS = [
  "uniformBuffer", "storageBuffer", "image", "texture", "sampler", "combinedSampler", "accelerationStructure",
];
export const RESOURCE_PARTS = ["descriptor", "sampler", "push_constants"];
export const SEVERITIES = ["note", "warning", "error"] as const;
