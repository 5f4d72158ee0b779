// Turns an object of options into a gliss_options: a table with a row for each key.
import { type CApi, DEBUG_INFOS, DIALECTS, OPTIMIZATIONS, RESOURCE_KINDS, RESOURCE_PARTS, STAGES } from "./c_api.js";
import { answerInclude, positionIn } from "./inputs.js";
import type { Call, Pointer } from "./machine.js";
import type { LinkOptions, OptimizeOptions, Options, TextOptions } from "./types.js";

/** Gives 0 if the C API refuses the value. */
type Setter<Value> = (value: Value, call: Call<CApi>, options: Pointer) => number;
type Setters<Keys> = { [Key in keyof Keys]-?: Setter<NonNullable<Keys[Key]>> };

function whole(value: number): number {
  if (value !== value >>> 0) {
    throw new TypeError(`expected a whole number from 0 up, not '${String(value)}'`);
  }
  return value;
}

// `id` is the gliss_option, or the gliss_text_option.
function numberOption<Value>(id: number, encode: (value: Value) => number): Setter<Value> {
  return (value, call, options) => call.exports.gliss_options_set(options, id, encode(value));
}
const count = (id: number) => numberOption(id, whole);
const flag = (id: number) => numberOption(id, (value: boolean) => positionIn([false, true], value));
const choice = (id: number, list: string[]) => numberOption(id, (value: string) => positionIn(list, value));

function text(id: number): Setter<string> {
  return (value, call, options) => call.exports.gliss_options_set_text(options, id, call.putString(value));
}

function eachItem<Item>(set: Setter<Item>): Setter<Item[]> {
  return (items, call, options) => Number(items.every((item) => set(item, call, options)));
}

function eachEntry<Value>(set: Setter<[string, Value]>): Setter<Record<string, Value>> {
  return (record, call, options) => eachItem(set)(Object.entries(record), call, options);
}

function putStrings(call: Call<CApi>, strings: string[]): [number, Pointer] {
  return [strings.length, call.putWords(strings.map((each) => call.putString(each)))];
}

const VULKANS = ["vulkan1.0", "vulkan1.1", "vulkan1.2", "vulkan1.3", "vulkan1.4"];
const SPIRV_VERSIONS = ["1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6"];

export const COMPILING: Setters<Options> = {
  target: numberOption(0, (name) => (name === "opengl" ? 45 : 100 + positionIn([...VULKANS, "opengl"], name))),
  dialect: choice(1, DIALECTS),
  optimization: choice(2, OPTIMIZATIONS),
  debugInfo: choice(3, DEBUG_INFOS),
  spirvVersion: numberOption(4, (name) => 0x10000 | (positionIn(SPIRV_VERSIONS, name) << 8)),
  defaultSet: count(5),
  defaultUniformBlockSet: count(6),
  defaultUniformBlockBinding: count(7),
  maxIdBound: count(8),
  glDrawBuffers: count(9),

  syntaxOnly: flag(100),
  suppressWarnings: flag(101),
  warningsAsErrors: flag(102),
  allWarnings: flag(103),
  stripNames: flag(104),
  keepUncalled: flag(105),
  autoBind: flag(106),
  autoMapLocations: flag(107),
  autoCombinedImageSampler: flag(108),
  preserveBindings: flag(109),
  invertY: flag(110),
  nanClamp: flag(111),
  hlslOffsets: flag(112),
  discardIsTerminate: flag(113),
  clampIndices: flag(114),
  zeroInitialize: flag(115),
  // These two come first, since each replaces what the next three say.
  glWindow: (isOn, call, options) => (isOn === false ? 1 : flag(121)(isOn, call, options)),
  glKeepCoordinates: (isOn, call, options) => (isOn === false ? 1 : flag(122)(isOn, call, options)),
  glDepthRange: flag(116),
  glFlipY: flag(117),
  glFlipPointCoord: flag(118),
  pedantic: flag(119),

  forcedVersion: text(0),
  defaultVersion: text(1),
  preamble: text(2),
  entryPoint: text(3),
  sourceEntryPoint: text(4),

  defines: eachEntry(([name, value], call, options) =>
    call.exports.gliss_options_define(options, call.putString(name), value === null ? 0 : call.putString(String(value))),
  ),
  limits: eachEntry(([name, value], call, options) =>
    Number(value === (value | 0) && call.exports.gliss_options_set_limit(options, call.putString(name), value)),
  ),
  bindingBases: eachItem(({ kind, stage, base }, call, options) =>
    call.exports.gliss_options_add_binding_base(
      options,
      positionIn(RESOURCE_KINDS, kind),
      positionIn(STAGES, stage),
      whole(base),
    ),
  ),
  glExtensions: (names, call, options) =>
    call.exports.gliss_options_set_gl_extensions(options, ...putStrings(call, names)),
  include: (include, call, options) => {
    call.onInclude = (request, reply) => {
      answerInclude(call, include, request, reply);
    };
    call.exports.gliss_options_ask_host_for_includes(options);
    return Number(typeof include === "function");
  },
};

export const LINKING: Setters<LinkOptions> = {
  ...COMPILING,
  separable: flag(120),
  attributeLocations: eachEntry(([name, location], call, options) =>
    call.exports.gliss_options_bind_attrib_location(options, whole(location), call.putString(name)),
  ),
  fragDataLocations: eachEntry(([name, { location, index = 0 }], call, options) =>
    call.exports.gliss_options_bind_frag_data_location(options, whole(location), whole(index), call.putString(name)),
  ),
  feedback: ({ varyings, separate = false }, call, options) =>
    call.exports.gliss_options_set_feedback_varyings(options, ...putStrings(call, varyings), Number(separate)),
};

const { optimization, stripNames, entryPoint, preserveBindings, clampIndices, zeroInitialize } = COMPILING;

export const OPTIMIZING: Setters<OptimizeOptions> = {
  optimization,
  stripNames,
  entryPoint,
  preserveBindings,
  clampIndices,
  zeroInitialize,
  specialize: eachEntry(([id, value], call, options) =>
    call.exports.gliss_options_specialize(options, whole(Number(id)), call.putString(String(value))),
  ),
};

export const TRANSLATING: Setters<Omit<TextOptions, "language">> = {
  specialize: OPTIMIZING.specialize,
  keepCoordinates: flag(123),
  placements: eachItem(({ from, group = 0, binding }, call, options) => {
    const { part = "descriptor", set = 0, element = 0, sampler } = from;
    const origin = [positionIn(RESOURCE_PARTS, part), set, from.binding ?? 0, element];
    origin.push(sampler ? 1 : 0, sampler?.set ?? 0, sampler?.binding ?? 0);
    return call.exports.gliss_options_place_resource(options, call.putWords(origin.map(whole)), whole(group), whole(binding));
  }),
};

export const TRANSLATING_SOURCE = { ...COMPILING, ...TRANSLATING };
export const TRANSLATING_PROGRAM = { ...LINKING, ...TRANSLATING };
export const TRANSLATING_MODULE = { ...OPTIMIZING, ...TRANSLATING, target: COMPILING.target, invertY: COMPILING.invertY };

/** As the command's -O, optimising source text leaves out names, unless debug information is asked for. */
export function withDefaults<Given extends Options>(options: Given): Given {
  const { optimization = "none", debugInfo = "none" } = options;
  return { ...options, stripNames: options.stripNames ?? (optimization !== "none" && debugInfo === "none") };
}

/** Applies the options in the table's order. One that the table lacks is a mistake in the call. */
export function putOptions(call: Call<CApi>, given: object, table: Record<string, Setter<never>>): Pointer {
  const values = given as Record<string, never>;
  const unknown = Object.keys(values).find((key) => !Object.hasOwn(table, key) && values[key] !== undefined);
  if (unknown !== undefined) {
    throw new TypeError(`this call has no option '${unknown}'`);
  }
  const options = call.own(call.exports.gliss_options_create(), (object) => {
    call.exports.gliss_options_destroy(object);
  });
  for (const key in table) {
    try {
      if (values[key] !== undefined && !table[key](values[key], call, options)) {
        throw new TypeError(`${JSON.stringify(values[key])} is not valid`);
      }
    } catch (error) {
      throw error instanceof TypeError ? new TypeError(`option '${key}': ${error.message}`, { cause: error }) : error;
    }
  }
  return options;
}
