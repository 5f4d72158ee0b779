import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { client, importFrom } from "./support.js";

const { load } = await importFrom(client, "gliss");
const gliss = await load();

const shader = (body, name = "a.frag") => ({ name, text: `#version 450\n${body}\n` });
const red = shader("layout(location = 0) out vec4 color;\nvoid main() { color = vec4(1, 0, 0, 1); }");

test("a mistake is a diagnostic with its name, place and notes", () => {
  const result = gliss.compile(shader("float x;\nfloat x;\nvoid main() {}"));
  assert.equal(result.succeeded, false);
  const [{ severity, name, file, line, column, notes }] = result.diagnostics;
  assert.deepEqual([severity, file, line, column, notes[0].line], ["error", "a.frag", 3, 7, 2]);
  assert.match(name, /^[a-z-]+$/);
  assert.match(result.log, /^a\.frag:3:7: error: /);
});

test("a file as people save it gives the same module", () => {
  const saved = `\uFEFF${red.text}// café\n`.replaceAll("\n", "\r\n");
  const { words } = gliss.compile(red);
  assert.deepEqual(gliss.compile({ ...red, text: saved }).words, words);
  assert.deepEqual(gliss.compile({ ...red, text: Buffer.from(saved) }).words, words);
});

test("includes come from a callback, which may fail, throw or compile", () => {
  const source = shader('#include "size.h"\nlayout(local_size_x = SIZE) in;\nvoid main() {}', "a.comp");
  const result = gliss.reflect(source, {
    include(request) {
      assert.deepEqual(request, { name: "size.h", requester: "a.comp", angled: false, depth: 1 });
      return { name: "lib/size.h", text: `#define SIZE ${gliss.compile(red).succeeded ? 8 : 1}` };
    },
  });
  assert.deepEqual(result.includedFiles, ["lib/size.h"]);
  assert.deepEqual(result.reflection.entryPoints[0].workgroup_size, [8, 1, 1]);
  assert.match(gliss.compile(source, { include: () => undefined }).log, /no such file/);
  assert.match(gliss.compile(source, { include: () => assert.fail("offline") }).log, /offline/);
  assert.match(gliss.compile(source, { include: async () => "" }).log, /not a promise/);
});

test("a wrong call is a TypeError that names its cause", () => {
  assert.throws(() => gliss.compile(red, { optimise: true }), { name: "TypeError", message: /'optimise'/ });
  assert.throws(() => gliss.compile(red, { target: "metal" }), /option 'target'.*vulkan1\.0/);
  assert.throws(() => gliss.compile(red, { defaultSet: -1 }), /option 'defaultSet'/);
  assert.throws(() => gliss.compile(red, { limits: { MaxCats: 9 } }), /option 'limits'/);
  assert.throws(() => gliss.compile(red, { entryPoint: ["main"] }), /option 'entryPoint'.*not a string/);
  assert.throws(() => gliss.compile({ ...red, stage: "pixel" }), /'pixel'/);
  assert.throws(() => gliss.compile("void main() {}"), /'text'/);
  assert.throws(() => gliss.optimize(new Uint8Array(7)), /whole words/);
  assert.throws(() => gliss.translate(red, {}), /'language'/);
  assert.equal(gliss.translate(red, { language: "msl" }).succeeded, false);
  assert.equal(gliss.reflect(new Uint32Array(9)).succeeded, false);
});

test("a module is optimised, specialised, reflected and translated", () => {
  const { words } = gliss.compile(
    shader(`layout(constant_id = 3) const float gain = 1.0;
            layout(binding = 1) uniform sampler2D picture;
            layout(location = 0) out vec4 color;
            void main() { color = texture(picture, vec2(0)) * gain; }`),
  );
  const fixed = gliss.optimize(words, { specialize: { 3: 0.25 } });
  assert.match(gliss.disassemble(fixed.words).text, /OpConstant \S+ 0\.25/);
  assert.equal(gliss.reflect(Buffer.from(words.buffer)).reflection.textures[0].binding, 1);
  const placements = [{ from: { part: "sampler", binding: 1 }, group: 2, binding: 7 }];
  const wgsl = gliss.translate(words, { language: "wgsl", placements });
  assert.match(wgsl.text, /@group\(2\) @binding\(7\) var \w+: sampler/);
  assert.equal(wgsl.reflection.translation.language, "wgsl");
});

test("a WebGL program links, to modules or to text", () => {
  const sources = [
    { name: "a.frag", text: "varying lowp vec4 tint; void main() { gl_FragColor = tint; }" },
    { name: "a.vert", text: "attribute vec4 at; varying vec4 tint; void main() { gl_Position = tint = at; }" },
  ];
  const options = { dialect: "webgl1", attributeLocations: { at: 3 } };
  const modules = gliss.link(sources, options);
  assert.deepEqual(modules.stages.map(({ stage, words }) => [stage, words[0]]), [["vert", 0x07230203], ["frag", 0x07230203]]);
  assert.equal(modules.program.attributes[0].location, 3);
  const texts = gliss.link(sources, { ...options, language: "wgsl" });
  assert.deepEqual(texts.stages.map(({ stage, text }) => [stage, /@(vertex|fragment)/.exec(text)[1]]), [["vert", "vertex"], ["frag", "fragment"]]);
});

test("an absurd shader is an answer, and the next call works", () => {
  const { words } = gliss.compile(red);
  const doubling = Array.from({ length: 40 }, (_, n) => `#define M${n + 1} M${n} M${n}`).join("\n");
  for (const body of [
    `void main() { float x = ${"(".repeat(200_000)}1.0${")".repeat(200_000)}; }`,
    `void main() { float x = ${"abs(".repeat(9000)}1.0${")".repeat(9000)}; x(); }`,
    `void main() { ${"if (true) {".repeat(200_000)}`,
    `#define M0 x\n${doubling}\nM40`,
    "const float huge[2000000000] = float[](1.0);",
  ]) {
    const result = gliss.compile(shader(body));
    assert.equal(result.succeeded, false);
    assert.notEqual(result.diagnostics[0].message, "");
    assert.deepEqual(gliss.compile(red).words, words);
  }
});

test("10,000 compiles leave the memory as it was", async (context) => {
  const instances = context.mock.method(WebAssembly, "Instance");
  const own = await load();
  const broken = shader('#include "a.h"\nvoid main() { ) }');
  const round = () => {
    own.compile(red, { defines: { A: 1 } });
    own.compile(broken, { include: () => "int x" });
    assert.throws(() => own.compile(red, { defines: { A: 1 }, limits: { MaxCats: 9 } }));
  };
  round();
  const { memory, malloc, free } = instances.mock.calls[0].result.exports;
  // A large block comes from the top of the heap, which any leak would push up.
  const topOfHeap = () => {
    const block = malloc(1 << 20);
    free(block);
    return block;
  };
  const before = [topOfHeap(), memory.buffer.byteLength];
  for (let count = 0; count < 5000; count++) {
    round();
  }
  assert.deepEqual([topOfHeap(), memory.buffer.byteLength], before);
  assert.equal(instances.mock.callCount(), 1);
});

test("the module is small enough for a page", () => {
  const size = gzipSync(readFileSync(join(client, "node_modules/gliss/dist/gliss.wasm")), { level: 9 }).length;
  assert.ok(size <= 800_000, `${size} bytes`);
});
