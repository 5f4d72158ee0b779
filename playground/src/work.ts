// A shader with its settings, and the one checked form in which it is stored and shared.
import type { Dialect, Stage, Target } from "gliss";

export const STAGES = {
  vert: "Vertex",
  tesc: "Tessellation control",
  tese: "Tessellation evaluation",
  geom: "Geometry",
  frag: "Fragment",
  comp: "Compute",
  task: "Task",
  mesh: "Mesh",
  rgen: "Ray generation",
  rint: "Intersection",
  rahit: "Any hit",
  rchit: "Closest hit",
  rmiss: "Miss",
  rcall: "Callable",
} satisfies Record<Stage, string>;

/** These two are in the order of gliss::Dialect and gliss::TargetEnv. */
export const DIALECTS = {
  native: "Vulkan",
  relaxed: "Vulkan, relaxed",
  gl: "OpenGL",
  webgl1: "WebGL 1",
  webgl2: "WebGL 2",
} satisfies Record<Dialect, string>;

export const TARGETS = {
  "vulkan1.0": "Vulkan 1.0",
  "vulkan1.1": "Vulkan 1.1",
  "vulkan1.2": "Vulkan 1.2",
  "vulkan1.3": "Vulkan 1.3",
  "vulkan1.4": "Vulkan 1.4",
  opengl: "OpenGL 4.5",
} satisfies Record<Target, string>;

export interface Work {
  source: string;
  stage: Stage;
  dialect: Dialect;
  target: Target;
  optimize: boolean;
}

/** Links and stored shaders carry this. Every later playground must still read each earlier one. */
const FORMAT_VERSION = 1;

export function toStored(work: Work): object {
  return { version: FORMAT_VERSION, ...work };
}

function isKeyOf<Table extends object>(table: Table, key: unknown): key is keyof Table {
  return typeof key === "string" && Object.hasOwn(table, key);
}

/** Throws an Error whose message completes "It cannot be opened: ". */
export function fromStored(stored: unknown): Work {
  const { version, source, stage, dialect, target, optimize } = Object(stored) as Record<string, unknown>;
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new Error("it was made by a newer playground");
  }
  if (
    version !== FORMAT_VERSION ||
    typeof source !== "string" ||
    typeof optimize !== "boolean" ||
    !isKeyOf(STAGES, stage) ||
    !isKeyOf(DIALECTS, dialect) ||
    !isKeyOf(TARGETS, target)
  ) {
    throw new Error("it is damaged");
  }
  return { source, stage, dialect, target, optimize };
}
