// Turns a fragment shader into a program that covers the canvas, in the text of one graphics API.
import type { Gliss, TextReflection, TextResource, Variable } from "gliss";

import type { Binding, Drawable, GraphicsApi, UniformBuffer } from "../protocol.js";
import type { Work } from "../work.js";
import { sourceOf } from "./build.js";
import { optionsFor } from "./options.js";

const PICTURE_TYPES = new Set(["texture_2d<f32>", "sampler2D"]);

/** One triangle. Each input of the fragment shader gets (u, v, 0, 1), from 0 to 1 across the canvas. */
function vertexShaderFor({ inputs = [], translation }: TextReflection): string {
  let declarations = "";
  let assignments = "";
  for (const { name, location } of translation.inputs) {
    const input = inputs.find((each) => each.location === location);
    const type = input?.type ?? "vec4";
    declarations += `layout(location = ${String(location)}) ${input?.flat ? "flat " : ""}out ${type} ${name};\n`;
    assignments += `${name} = ${type}(vec4(glissCorner, 0, 1));\n`;
  }
  return `#version 450
${declarations}
void main() {
  vec2 glissCorner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0;
  ${assignments}
  gl_Position = vec4(glissCorner * 2.0 - 1.0, 0.5, 1.0);
}`;
}

function isPlain(input: Variable): boolean {
  return /^(float|u?int|[iu]?vec[234])$/.test(input.type) && input.array === undefined;
}

function bindingOf({ name, group = 0, binding }: TextResource): Binding {
  return { name, group, binding };
}

function bufferOf(resource: TextResource, { ubos = [], push_constants, types }: TextReflection): UniformBuffer {
  const { part, set, binding } = resource.from;
  const block =
    part === "push_constants" ? push_constants?.[0] : ubos.find((each) => each.set === set && each.binding === binding);
  const members = types?.[block?.type ?? ""]?.members ?? [];
  return {
    ...bindingOf(resource),
    // Both APIs round a block up to whole vectors.
    size: Math.ceil((block?.block_size ?? 1) / 16) * 16,
    members: members.flatMap(({ name, type, offset = 0, array, array_stride = 0 }) =>
      Array.from({ length: array?.length === 1 ? array[0] : 1 }, (_, index) => ({
        name,
        type,
        offset: offset + index * array_stride,
      })),
    ),
  };
}

export function prepareDrawing(gliss: Gliss, work: Work, api: GraphicsApi): Drawable | string {
  const language = api === "webgpu" ? "wgsl" : "essl300";
  const options = optionsFor(work);
  const fragment = gliss.translate(sourceOf(work), { ...options, language });
  if (!fragment.succeeded) {
    return fragment.diagnostics.find(({ severity }) => severity === "error")?.message ?? fragment.log;
  }
  const { reflection } = fragment;
  const strange = reflection.inputs?.find((input) => !isPlain(input));
  if (strange) {
    return `The playground has no value for the input '${strange.name}'.`;
  }
  const vertex = gliss.translate({ text: vertexShaderFor(reflection), stage: "vert" }, { language });
  if (!vertex.succeeded) {
    return vertex.log;
  }

  const drawable: Drawable = {
    vertex: vertex.text,
    fragment: fragment.text,
    buffers: [],
    textures: [],
    samplers: [],
    countsFromBottom: options.target === "opengl" || !["native", "relaxed"].includes(options.dialect),
  };
  for (const resource of reflection.translation.resources) {
    if (resource.kind === "uniform_buffer") {
      drawable.buffers.push(bufferOf(resource, reflection));
    } else if (resource.type === "sampler") {
      drawable.samplers.push(bindingOf(resource));
    } else if (PICTURE_TYPES.has(resource.type ?? "")) {
      drawable.textures.push(bindingOf(resource));
    } else {
      return `The playground has only uniforms and 2D textures, and so nothing for '${resource.name}'.`;
    }
  }
  return drawable;
}
