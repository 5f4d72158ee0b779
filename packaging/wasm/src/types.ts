// What calls take and give. The options are the command's flags, which docs/flags.md describes.
import type { ProgramReflection, Reflection, ResourceOrigin, TextReflection } from "./reflection.js";

/** By its file extension. */
export type Stage =
  | "vert" | "tesc" | "tese" | "geom" | "frag" | "comp" | "task" | "mesh"
  | "rgen" | "rint" | "rahit" | "rchit" | "rmiss" | "rcall";

export type Target = "vulkan1.0" | "vulkan1.1" | "vulkan1.2" | "vulkan1.3" | "vulkan1.4" | "opengl";
export type SpirvVersion = "1.0" | "1.1" | "1.2" | "1.3" | "1.4" | "1.5" | "1.6";
export type Dialect = "native" | "relaxed" | "gl" | "webgl1" | "webgl2";
export type Optimization = "none" | "performance" | "size";
/** As no flag, -g, -gV and -gVS. */
export type DebugInfo = "none" | "lines" | "full" | "full-with-source";

export type TextLanguage =
  | "wgsl"
  | "glsl330" | "glsl400" | "glsl410" | "glsl420" | "glsl430" | "glsl440" | "glsl450" | "glsl460"
  | "essl300" | "essl310" | "essl320";

export type ResourceKind =
  | "uniformBuffer" | "storageBuffer" | "image" | "texture" | "sampler" | "combinedSampler"
  | "accelerationStructure";

export interface Source {
  /** By which messages and includes know it. */
  name?: string;
  /** A string, or a file's bytes. */
  text: string | Uint8Array;
  /** Without one, `#pragma shader_stage` decides, and then the extension of `name`. */
  stage?: Stage;
}

/** A SPIR-V module's words, or a file's bytes. */
export type Spirv = Uint32Array | Uint8Array | ArrayBuffer;

export interface IncludeRequest {
  /** The text between the quotes or angle brackets. */
  name: string;
  /** The name of the file that holds the directive. */
  requester: string;
  angled: boolean;
  /** 1 for a directive in the main file. */
  depth: number;
}

/**
 * Gives the text at once, so fetch includes beforehand. Add a `name` if several spellings can lead
 * to one file. To give nothing, or to throw, makes the directive an error.
 */
export type Includer = (
  request: IncludeRequest,
) => string | Uint8Array | { name: string; text: string | Uint8Array } | null | undefined;

export interface Options {
  target?: Target;
  spirvVersion?: SpirvVersion;
  dialect?: Dialect;
  optimization?: Optimization;
  debugInfo?: DebugInfo;
  /** In SPIR-V, this is the default when optimising without `debugInfo`. */
  stripNames?: boolean;
  /** Such as "450" or "310es". The first overrides `#version`, and the second supplies it. */
  forcedVersion?: string;
  defaultVersion?: string;
  /** Read as if it followed the `#version` line. */
  preamble?: string;
  /** A null value undefines the macro. */
  defines?: Record<string, string | number | null>;
  include?: Includer;
  /** By the names that `gliss --show-limits` prints. */
  limits?: Record<string, number>;
  entryPoint?: string;
  sourceEntryPoint?: string;
  syntaxOnly?: boolean;
  keepUncalled?: boolean;
  maxIdBound?: number;

  allWarnings?: boolean;
  pedantic?: boolean;
  suppressWarnings?: boolean;
  warningsAsErrors?: boolean;

  autoBind?: boolean;
  autoMapLocations?: boolean;
  autoCombinedImageSampler?: boolean;
  preserveBindings?: boolean;
  bindingBases?: { kind: ResourceKind; base: number; stage?: Stage }[];
  defaultSet?: number;
  defaultUniformBlockSet?: number;
  defaultUniformBlockBinding?: number;

  invertY?: boolean;
  nanClamp?: boolean;
  hlslOffsets?: boolean;
  discardIsTerminate?: boolean;
  clampIndices?: boolean;
  zeroInitialize?: boolean;

  /** These are for the dialects `gl`, `webgl1` and `webgl2`. */
  glWindow?: boolean;
  glKeepCoordinates?: boolean;
  glDepthRange?: boolean;
  glFlipY?: boolean;
  glFlipPointCoord?: boolean;
  glDrawBuffers?: number;
  glExtensions?: string[];
}

export interface LinkOptions extends Options {
  /** Keeps each stage's inputs and outputs as it declares them. */
  separable?: boolean;
  /** As bindAttribLocation, glBindFragDataLocationIndexed and transformFeedbackVaryings. */
  attributeLocations?: Record<string, number>;
  fragDataLocations?: Record<string, { location: number; index?: number }>;
  feedback?: { varyings: string[]; separate?: boolean };
}

/** The value to fix for each specialisation constant's id. */
export type Specializations = Record<number, number | boolean | bigint>;

export interface OptimizeOptions
  extends Pick<
    Options,
    "optimization" | "stripNames" | "entryPoint" | "preserveBindings" | "clampIndices" | "zeroInitialize"
  > {
  specialize?: Specializations;
}

export interface Placement {
  /** As in the reflection's `translation.resources`. */
  from: ResourceOrigin;
  /** OpenGL has no groups. */
  group?: number;
  binding: number;
}

export interface TextOptions {
  language: TextLanguage;
  /** Where resources go, as `--bind` chooses. */
  placements?: Placement[];
  specialize?: Specializations;
  keepCoordinates?: boolean;
}

/** What can still be chosen for a module that is translated. */
export interface ModuleOptions
  extends Pick<
    Options,
    "target" | "optimization" | "stripNames" | "entryPoint" | "preserveBindings" | "invertY" | "clampIndices" | "zeroInitialize"
  > {
  /** With `entryPoint`, chooses among several entry points. */
  stage?: Stage;
}

/** Lines and columns count from 1, and columns count UTF-8 bytes. A column of 0 is the whole file. */
export interface Note {
  message: string;
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface Diagnostic extends Note {
  severity: "warning" | "error";
  /** The rule's stable name, such as "undeclared-identifier". */
  name: string;
  notes: Note[];
}

export interface Messages {
  diagnostics: Diagnostic[];
  /** The same, as the command prints them. */
  log: string;
  includedFiles: string[];
}

/** A mistake in a shader is a result. Only a mistake in the call itself throws, as a TypeError. */
export type Result<Output> = Messages & (({ succeeded: true } & Output) | { succeeded: false });

export interface Module {
  words: Uint32Array<ArrayBuffer>;
}

export interface ReflectedModule extends Module {
  reflection: Reflection;
}

export interface Translation {
  text: string;
  reflection: TextReflection;
}

export interface Linked<Output> {
  /** In the order that they run. */
  stages: (Output & { stage: Stage })[];
  /** In the dialects `gl`, `webgl1` and `webgl2`. */
  program?: ProgramReflection;
}
