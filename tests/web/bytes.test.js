// The package gives what the native command gives.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { test } from "node:test";

import { client, importFrom, native, root, scratchFolder } from "./support.js";

const gliss = await (await importFrom(client, "gliss")).load();
const command = join(client, "node_modules/.bin/gliss");

const SWITCHES = {
  "-O": { optimization: "performance" },
  "-Os": { optimization: "size" },
  "-g": { debugInfo: "lines" },
  "-gV": { debugInfo: "full" },
  "-gVS": { debugInfo: "full-with-source" },
  "-g0": { stripNames: true },
  "-fauto-map-locations": { autoMapLocations: true },
  "-fauto-bind-uniforms": { autoBind: true },
  "-fauto-combined-image-sampler": { autoCombinedImageSampler: true },
  "-fpreserve-bindings": { preserveBindings: true },
  "-fkeep-uncalled": { keepUncalled: true },
  "-finvert-y": { invertY: true },
  "-fnan-clamp": { nanClamp: true },
  "-fhlsl-offsets": { hlslOffsets: true },
  "-fdiscard-is-terminate": { discardIsTerminate: true },
  "-fclamp-indices": { clampIndices: true },
  "-fzero-initialize": { zeroInitialize: true },
  "-fgl-window": { glWindow: true },
  "-fgl-keep-coordinates": { glKeepCoordinates: true },
  "-fgl-depth-range": { glDepthRange: true },
  "-fgl-flip-y": { glFlipY: true },
  "-fgl-flip-point-coord": { glFlipPointCoord: true },
};
const VALUES = {
  "--target-env=": "target",
  "--target-spv=spv": "spirvVersion",
  "--dialect=": "dialect",
  "--emit=": "language",
  "--entry-point=": "entryPoint",
  "-std=": "forcedVersion",
};

/** Undefined if the tables lack a flag. */
function optionsOf(flags) {
  const parts = flags.map((flag) => {
    const prefix = Object.keys(VALUES).find((each) => flag.startsWith(each));
    return prefix ? { [VALUES[prefix]]: flag.slice(prefix.length) } : SWITCHES[flag];
  });
  return parts.includes(undefined) ? undefined : Object.assign({}, ...parts);
}

function ownCases() {
  const folder = join(root, "tests/shaders");
  return readdirSync(folder, { recursive: true }).flatMap((id) => {
    const stage = /\.(vert|tesc|tese|geom|frag|comp|task|mesh|rgen|rchit)$/.exec(id)?.[1];
    const source = stage && readFileSync(join(folder, id), "utf8");
    const runs = stage ? Array.from(source.matchAll(/\/\/ args:(.*)/g), (line) => line[1].trim().split(/\s+/)) : [];
    const cases = (stage && runs.length === 0 ? [[]] : runs).map((args) => ({ id, stage, source, args }));
    return cases.filter(({ args }) => optionsOf(args));
  });
}

function compare(cases) {
  const scratch = scratchFolder();
  const runs = cases.flatMap((each) =>
    [[], ["-O"], ["--emit=wgsl"], ["--emit=essl310"]]
      .filter((variant) => variant.length === 0 || !/-O|-g|--emit|-fkeep-uncalled/.test(each.args.join(" ")))
      .map((variant) => ({ ...each, name: `shader.${each.stage}`, args: [...each.args, ...variant] })),
  );
  const jobs = runs.map(({ name, source, files, args }, index) => {
    const directory = join(scratch, String(index));
    for (const [path, text] of Object.entries({ ...files, [name]: source })) {
      mkdirSync(dirname(join(directory, path)), { recursive: true });
      writeFileSync(join(directory, path), text);
    }
    return { directory, arguments: ["gliss", ...args, name, "-o", "out"] };
  });
  writeFileSync(join(scratch, "compile_commands.json"), JSON.stringify(jobs));
  const batch = spawnSync(native, ["batch", join(scratch, "compile_commands.json")], { encoding: "utf8", maxBuffer: Infinity });
  assert.ok(jobs.some(({ directory }) => existsSync(join(directory, "out"))), batch.stderr.slice(0, 1000));

  let outputs = 0;
  const different = runs.filter(({ name, source, files, args }, index) => {
    const include = (request) => {
      const path = posix.join(posix.dirname(request.requester), request.name);
      return files?.[path] && { name: path, text: files[path] };
    };
    const options = { ...optionsOf(args), include };
    const result = gliss[options.language ? "translate" : "compile"]({ name, text: source }, options);
    const path = join(jobs[index].directory, "out");
    outputs += Number(result.succeeded);
    return result.succeeded
      ? !existsSync(path) || !readFileSync(path).equals(Buffer.from(result.text ?? result.words.buffer))
      : existsSync(path);
  });
  assert.deepEqual(different.map(({ id, args }) => [id, ...args].join(" ")), []);
  assert.ok(outputs > cases.length / 2);
}

test("the API, on the test shaders", () => compare(ownCases()));

for (const suite of process.env.GLISS_SUITES.split("\n").filter(Boolean)) {
  test(`the API, on ${posix.basename(suite)}`, () => {
    const cases = readFileSync(suite, "utf8").trim().split("\n").map((line) => JSON.parse(line));
    assert.ok(cases.every(({ args }) => optionsOf(args)));
    compare(cases);
  });
}

test("the command: files, pipes, messages and exit status", () => {
  const source = '#version 450\n#include "é.h"\nlayout(location = 0) out vec4 c;\nvoid main() { c = vec4(GAIN); }\n';
  const [theirs, ours] = [native, command].map((program) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "a b.frag"), source);
    writeFileSync(join(cwd, "é.h"), "#define GAIN 0.5\n");
    writeFileSync(join(cwd, "jobs"), '-O "a b.frag" -o out/1.spv\n--emit=wgsl "a b.frag" -o out/2.wgsl\n');
    const results = [
      ["a b.frag", "-MD", "-o", "a.spv"],
      ["opt", "a.spv", "-o", "a.spv"],
      ["reflect", "a.spv"],
      ["-fshader-stage=frag", "-", "-o", "-"],
      ["batch", "jobs", "-j2"],
      ["a b.frag", "-DGAIN=1"],
      ["a b.frag", "-o", "é.h"],
      ["--version"],
    ].map((words) => {
      const { status, stdout, stderr } = spawnSync(program, words, { cwd, input: source, encoding: "latin1" });
      return { words, status, stdout, stderr };
    });
    return { results, files: ["a.spv", "a.spv.d", "out/1.spv", "out/2.wgsl"].map((name) => readFileSync(join(cwd, name))) };
  });
  assert.deepEqual(ours, theirs);
});

test("the command's --update notices an edit, and skips what is current", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "jobs"), "-E a.comp -o a.txt\n");
  for (const size of ["8", "9", "9"]) {
    writeFileSync(join(cwd, "a.comp"), `#version 450\nint size = ${size};\n`);
    assert.equal(spawnSync(command, ["batch", "jobs", "--update"], { cwd, stdio: "inherit" }).status, 0);
    assert.match(readFileSync(join(cwd, "a.txt"), "utf8"), new RegExp(size));
  }
});
