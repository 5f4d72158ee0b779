// The JSON of `gliss reflect`. docs/reflection.md, docs/opengl.md and docs/translation.md say what
// each key means, and list those that only the index signatures here admit. A list that would be
// empty is left out.

export interface Variable {
  name: string;
  /** As GLSL spells it, or a key of `types`. */
  type: string;
  /** The lengths, innermost first. */
  array?: number[];
  location?: number;
  offset?: number;
  array_stride?: number;
  matrix_stride?: number;
  used?: boolean;
  [key: string]: unknown;
}

export interface Descriptor extends Variable {
  set: number;
  binding: number;
  descriptor_type: string;
  descriptor_count: number;
}

export interface Block {
  block_size: number;
}

export interface Reflection {
  entryPoints: { name: string; mode: string; workgroup_size?: number[]; [key: string]: unknown }[];
  types?: Record<string, { name: string; members: Variable[] }>;
  inputs?: Variable[];
  outputs?: Variable[];
  ubos?: (Descriptor & Block)[];
  ssbos?: (Descriptor & Block)[];
  push_constants?: (Variable & Block)[];
  textures?: Descriptor[];
  separate_images?: Descriptor[];
  separate_samplers?: Descriptor[];
  images?: Descriptor[];
  specialization_constants?: (Variable & { id: number; default_value: unknown })[];
  gl_uniforms?: Variable[];
  [key: string]: unknown;
}

/** Something that the host binds, by the numbers that it has in the shader's SPIR-V. */
export interface ResourceOrigin {
  part?: "descriptor" | "sampler" | "push_constants";
  set?: number;
  binding?: number;
  element?: number;
  /** In OpenGL, the separate sampler that the texture is combined with. */
  sampler?: { set: number; binding: number };
}

/** Where a resource went in the text. */
export interface TextResource {
  name: string;
  kind: "uniform_buffer" | "storage_buffer" | "storage_image" | "texture" | "sampler" | "combined_sampler";
  type?: string;
  /** Only in WGSL. */
  group?: number;
  binding: number;
  from: ResourceOrigin;
  [key: string]: unknown;
}

export interface TextReflection extends Reflection {
  translation: {
    language: string;
    entry_point: string;
    resources: TextResource[];
    constants: { name: string; id: number; fixed: boolean }[];
    inputs: { name: string; location: number }[];
    outputs: { name: string; location: number }[];
    host_values: { name: string; meaning: string }[];
    features: string[];
  };
}

export interface ProgramReflection {
  version: number;
  stages: string[];
  attributes?: Variable[];
  fragment_outputs?: Variable[];
  uniforms?: Variable[];
  [key: string]: unknown;
}
