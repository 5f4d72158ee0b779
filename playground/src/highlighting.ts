// Colours for the shader and for each output. The classes are in style.css.
import { HighlightStyle, StreamLanguage, type StreamParser, syntaxHighlighting } from "@codemirror/language";
import { simpleMode } from "@codemirror/legacy-modes/mode/simple-mode";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";

const style = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.keyword, class: "tok-keyword" },
    { tag: tags.meta, class: "tok-meta" },
    { tag: tags.typeName, class: "tok-typeName" },
    { tag: tags.standard(tags.variableName), class: "tok-builtin" },
    { tag: tags.number, class: "tok-number" },
    { tag: tags.string, class: "tok-string" },
    { tag: tags.comment, class: "tok-comment" },
  ]),
);

function language(parser: StreamParser<unknown>): Extension {
  return [StreamLanguage.define(parser), style];
}

function anyOf(words: string): RegExp {
  return new RegExp(`(?:${words.trim().split(/\s+/).join("|")})\\b`);
}

function likeC(keywords: string, types: string): Extension {
  return language(
    simpleMode({
      start: [
        { regex: /\/\/.*/, token: "comment" },
        { regex: /\/\*/, token: "comment", next: "comment" },
        { regex: /[#@]\s*\w+/, token: "meta" },
        { regex: /"[^"]*"/, token: "string" },
        { regex: anyOf(keywords), token: "keyword" },
        { regex: anyOf(types), token: "typeName" },
        { regex: /gl_\w+|[a-zA-Z_]\w*(?=\()/, token: "builtin" },
        { regex: /[a-zA-Z_]\w*/, token: null },
        { regex: /\.?\d[\w.]*(?:(?<=[eE])[-+]\d+\w*)?/, token: "number" },
        { regex: /[{(]/, indent: true },
        { regex: /[})]/, dedent: true },
      ],
      comment: [
        { regex: /.*?\*\//, token: "comment", next: "start" },
        { regex: /.*/, token: "comment" },
      ],
      languageData: {
        dontIndentStates: ["comment"],
        commentTokens: { line: "//" },
        indentOnInput: /^\s*\}$/,
      },
    }),
  );
}

const CONTROL = "if else for while switch case default break continue return discard struct const true false";

export const glsl = likeC(
  `${CONTROL} do layout in out inout uniform buffer shared attribute varying flat smooth noperspective centroid
   sample patch invariant precise precision highp mediump lowp coherent volatile restrict readonly writeonly`,
  `void bool float double u?int (?:u?int|float)\\d+_t (?:[biud]|[ifu]\\d+)?vec[234] d?mat[234](?:x[234])?
   [iu]?(?:sampler|image|texture)(?:[123]D|Cube|Buffer)(?:MS|Rect)?(?:Array)?(?:Shadow)?(?!\\() sampler atomic_uint`,
);

export const wgsl = likeC(
  `${CONTROL} fn let var loop continuing override alias enable requires diagnostic`,
  "bool [fiu]32 f16 vec[234][fhiu]? mat[234]x[234][fh]? array atomic ptr sampler\\w* texture_\\w+",
);

export const spirv = language(
  simpleMode({
    start: [
      { regex: /;.*/, token: "comment" },
      { regex: /"(?:[^"\\]|\\.)*"/, token: "string" },
      { regex: /%\w+/, token: null },
      { regex: /Op\w+/, token: "keyword" },
      { regex: /-?\d[\w.+-]*/, token: "number" },
      { regex: /[\w.]+/, token: "typeName" },
    ],
  }),
);

export const json = language(
  simpleMode({
    start: [
      { regex: /"(?:[^"\\]|\\.)*"(?=:)/, token: "typeName" },
      { regex: /"(?:[^"\\]|\\.)*"/, token: null },
      { regex: /-?\d[\w.+-]*|true|false/, token: "number" },
    ],
  }),
);
