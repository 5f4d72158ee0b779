// Runs the grammar through the tokenizer that VS Code uses.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as oniguruma from "vscode-oniguruma";
import { INITIAL, parseRawGrammar, Registry } from "vscode-textmate";

const grammarFile = "syntaxes/glsl.tmLanguage.json";
const grammar = new Registry({
  onigLib: oniguruma
    .loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")))
    .then(() => oniguruma),
  loadGrammar: () => Promise.resolve(parseRawGrammar(readFileSync(grammarFile, "utf8"), grammarFile)),
}).loadGrammar("source.glsl");

/** The innermost scope of the text between « and », which must lie within one token. */
async function scopeOfMarked(source: string): Promise<string | undefined> {
  let state = INITIAL;
  for (const line of source.split("\n")) {
    const { tokens, ruleStack } = (await grammar)!.tokenizeLine(line.replace(/[«»]/g, ""), state);
    const [begin, end] = [line.indexOf("«"), line.indexOf("»") - 1];
    if (begin >= 0) {
      return tokens.find((token) => token.startIndex <= begin && token.endIndex >= end)?.scopes.at(-1);
    }
    state = ruleStack;
  }
  throw new Error("nothing is marked");
}

const examples: Record<string, string[]> = {
  "storage.type": [
    "«vec3» v;",
    "«f16mat3x4» m;",
    "«u8vec4» v;",
    "uniform «usampler2DMSArray» s;",
    "uniform «texture2D» t;",
    "«coopmat»<float, 3, 8, 8, 0> m;",
    "#define UP «vec3»(0, 1, 0)",
    "layout(location = (1 + 2)) in «float» x;",
    // What is half typed must not colour the rest of the file.
    "layout(location = 0 in vec2 uv;\n«float» x;",
    'debugPrintfEXT("open\n«float» x;',
  ],
  "entity.name.type": ["struct «Light» {"],
  "entity.name.function": ["«texture2D»(s, uv)", "float «shade» (vec3 n)", "a.«length»()"],
  "entity.name.function.preprocessor": ["  #  define «SQUARE»(x) x * x"],
  "entity.other.attribute-name": ["layout(set = N, «binding» = 1)", "layout(«shared»)", "[[«unroll»]] for"],
  "keyword.control": ["«discard»;", "«if» (x)"],
  "keyword.control.directive": ["«#version» 450", "«#ifndef» A", "#if !«defined»(A)"],
  "keyword.other": ["#extension GL_EXT_ray_query : «require»"],
  "support.constant": ["#extension «GL_EXT_ray_query» : require"],
  "string.quoted.include": ['#include «"a\\b.glsl"»', "#include «<a.glsl>»"],
  "constant.other.placeholder": ['debugPrintfEXT("«%1.2v3f»", v);'],
  "constant.numeric.float": ["«1.»", "x+«.5e-3»", "«1e9»", "«2.0lf»", "«1.0HF»", "«0.0».xxx"],
  "constant.numeric.integer": ["«0xFFu»", "«10ul»", "#version «450»"],
  "variable.language": ["«gl_Position» = p;"],
  "variable.other.member": ["v1.«xyz»"],
  "comment.block": ["/* a\n«vec3» */", "#define A /* b\n«c» */"],
  "comment.line.double-slash": ["// a \\\n«vec3» v;", "#endif // «A»"],
  "meta.preprocessor": ["#define A \\\n «b»", "#error it's \"«vec3»"],
  source: ["«vec5» v;", "«my_float» x;", "float «vector»;", "#define A 1 // b\n«c»", "// a\n«b»", "«x1»"],
};

for (const [scope, sources] of Object.entries(examples)) {
  test(scope, async () => {
    for (const source of sources) {
      assert.equal(await scopeOfMarked(source), `${scope}.glsl`, source);
    }
  });
}

// A qualifier that is added to the compiler's table then fails here until the grammar has it.
test("every qualifier of the compiler", async () => {
  const source = readFileSync("../../src/glsl/check/declarations/qualifiers.cpp", "utf8");
  const words = /QualifierWord kWords\[\] = \{.*?^\};/ms.exec(source)?.[0].match(/(?<=")\w+(?=")/g) ?? [];
  assert.ok(words.length > 50);
  for (const word of words) {
    assert.equal(await scopeOfMarked(`«${word}» int x;`), "storage.modifier.glsl", word);
  }
});
