import type { Options } from "gliss";

import type { Work } from "../work.js";

// The preamble shifts no line or offset of the user's text.
const SHADERTOY = `
precision highp float;
precision highp int;
uniform vec3 iResolution;
uniform float iTime;
uniform float iTimeDelta;
uniform float iFrameRate;
uniform int iFrame;
uniform vec4 iMouse;
uniform vec4 iDate;
uniform float iSampleRate;
uniform float iChannelTime[4];
uniform vec3 iChannelResolution[4];
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
out vec4 shadertoyColor;
void mainImage(out vec4 fragColor, in vec2 fragCoord);
void main() {
  mainImage(shadertoyColor, gl_FragCoord.xy);
}
`;

function isShadertoy({ stage, source }: Work): boolean {
  const code = source.replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)/g, " ");
  return stage === "frag" && /\bvoid\s+mainImage\s*\(/.test(code) && !/\bvoid\s+main\s*\(/.test(code);
}

export function optionsFor(work: Work): Options & Required<Pick<Options, "dialect" | "target">> {
  const optimization = work.optimize ? "performance" : "none";
  // Shadertoy is WebGL 2, so a pasted shader works whatever dialect was chosen.
  if (isShadertoy(work)) {
    return { dialect: "webgl2", target: work.target, optimization, defaultVersion: "300es", preamble: SHADERTOY };
  }
  return { dialect: work.dialect, target: work.target, optimization };
}
