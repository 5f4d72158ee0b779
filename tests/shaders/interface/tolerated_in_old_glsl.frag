#version 330
// args: -Wpedantic
// has: OpDecorate %color Location 1
// has: OpDecorate %gl_FragColor Location 0
layout(location = 0) layout(location = 1) out vec4 color;  // warning[second-layout]: GLSL 4.20
in vec4 gl_FragCoord;
layout(origin_upper_left) in vec4 gl_FragCoord;  // warning[frag-coord-layouts-differ]: same layout
invariant gl_FrontFacing;  // warning[invariant-front-facing]: 'invariant'
void write_depth() { gl_FragDepth = 0.5; }
out float gl_FragDepth;  // warning[builtin-redeclared-after-use]: 'gl_FragDepth'
void main() { gl_FragColor = gl_FragCoord; }
