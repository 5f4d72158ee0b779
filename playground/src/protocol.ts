// What the page asks of its worker. Offsets count UTF-16 units, as the editor's do.
import type { Work } from "./work.js";

export interface Range {
  from: number;
  to: number;
}

export interface Problem {
  range: Range;
  isError: boolean;
  name: string;
  message: string;
  fixes: { title: string; range: Range; text: string }[];
}

export interface Completions {
  word: Range;
  /** A kind is a gliss::NameKind. */
  items: { name: string; kind: number; detail: string; documentation: string }[];
}

export interface Hover {
  word: Range;
  declaration: string;
  expansion: string;
  facts: string[];
  documentation: string;
}

export type OutputKind = "spirv" | "wgsl" | "essl" | "reflection";

export interface Output {
  /** If the language cannot say what the shader does, this says why, and there is no file. */
  text: string;
  file?: string | Uint32Array<ArrayBuffer>;
}

export interface Build {
  problems: Problem[];
  /** Of the compile to SPIR-V alone. */
  milliseconds: number;
  /** Absent after an error. */
  outputs?: Record<OutputKind, Output>;
}

export type GraphicsApi = "webgpu" | "webgl2";

/** Something that the picture's shader reads. WebGL knows it by name, and WebGPU by its numbers. */
export interface Binding {
  name: string;
  group: number;
  binding: number;
}

export interface UniformBuffer extends Binding {
  size: number;
  members: { name: string; type: string; offset: number }[];
}

export interface Drawable {
  vertex: string;
  fragment: string;
  buffers: UniformBuffer[];
  textures: Binding[];
  samplers: Binding[];
  /** As in OpenGL; otherwise the shader counts rows from the top. */
  countsFromBottom: boolean;
}

export interface Questions {
  build(work: Work): Build;
  /** A string says why it cannot be drawn. */
  prepareDrawing(work: Work, api: GraphicsApi): Drawable | string;
  complete(work: Work, offset: number): Completions;
  hover(work: Work, offset: number): Hover | null;
}

export interface Request {
  question: keyof Questions;
  parameters: unknown[];
}

export type Reply = { answer: unknown } | { failure: string };
