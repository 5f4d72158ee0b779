#version 120
// args: --dialect=gl
// count: 2 OpCompositeConstruct %v4float (%\w+) \1 \1 %float_1$
uniform sampler2DShadow map;
uniform sampler1DShadow line;
void main() { gl_FragColor = shadow2D(map, gl_FragCoord.xyz) * shadow1DProj(line, gl_FragCoord); }
