// Times the npm package beside @webgpu/glslang, in one process. bench/README.md has the command.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const STAGES = { vert: "vertex", frag: "fragment", comp: "compute" };
const ROUNDS = 200;

const require = createRequire(join(process.cwd(), "package.json"));
const shaders = process.argv.slice(2).map((name) => ({ name, text: readFileSync(name, "utf8") }));

const compilers = {
  async gliss() {
    const gliss = await (await import(pathToFileURL(require.resolve("gliss")))).load();
    return (shader) => gliss.compile(shader).words[0];
  },
  async glslang() {
    // Its module is a thenable that resolves to itself, so it must never be awaited bare.
    const [glslang] = await new Promise((resolve) => require("@webgpu/glslang")().then((module) => resolve([module])));
    return ({ name, text }) => glslang.compileGLSL(text, STAGES[name.split(".").at(-1)], false)[0];
  },
};

const times = {};
for (const [name, load] of Object.entries(compilers)) {
  const start = performance.now();
  const compile = await load();
  compile(shaders[0]);
  times[name] = { compile, first: performance.now() - start, rounds: [] };
}
for (let round = 0; round < ROUNDS; round++) {
  for (const { compile, rounds } of Object.values(times)) {
    const start = performance.now();
    shaders.forEach(compile);
    rounds.push((performance.now() - start) / shaders.length);
  }
}

const median = (values) => values.toSorted((left, right) => left - right)[values.length >> 1];
for (const [label, of] of [["first result", (each) => each.first], ["warm", (each) => median(each.rounds)]]) {
  const [ours, theirs] = [of(times.gliss), of(times.glslang)];
  console.log(`${label}: gliss ${ours.toFixed(2)} ms, glslang ${theirs.toFixed(2)} ms, ${(theirs / ours).toFixed(1)}x`);
}
