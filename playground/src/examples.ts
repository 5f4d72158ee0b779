import aurora from "./examples/aurora.frag?raw";
import lit from "./examples/lit.vert?raw";
import ripples from "./examples/ripples.frag?raw";
import spheres from "./examples/spheres.frag?raw";
import sum from "./examples/sum.comp?raw";
import type { Work } from "./work.js";

const usual = { stage: "frag", dialect: "native", target: "vulkan1.0", optimize: false } as const;

export const EXAMPLES: { title: string; work: Work }[] = [
  { title: "Aurora", work: { ...usual, source: aurora } },
  { title: "Spheres, in Shadertoy's style", work: { ...usual, source: spheres, dialect: "webgl2" } },
  { title: "Ripples, from WebGL 1", work: { ...usual, source: ripples, dialect: "webgl1" } },
  { title: "A vertex shader", work: { ...usual, source: lit, stage: "vert" } },
  { title: "A sum in a workgroup", work: { ...usual, source: sum, stage: "comp", optimize: true } },
];
