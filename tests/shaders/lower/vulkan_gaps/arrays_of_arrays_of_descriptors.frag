#version 450
// has: OpDecorate %maps Binding 4
// has: OpTypeArray %\w+ %uint_6
// has: OpAccessChain %\w+ %maps %uint_5
layout(binding = 4) uniform sampler2D maps[3][2];
layout(binding = 5) uniform Tint { vec4 value; } tints[2][2];
layout(location = 0) out vec4 color;
vec4 second(sampler2D pair[2]) { return texture(pair[1], vec2(0)); }
void main() { color = second(maps[2]) * tints[1][0].value; }
