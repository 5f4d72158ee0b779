#version 310 es
// args: -Wpedantic
precision highp float;
precision highp sampler3D[];  // warning[default-precision-type]: an array
layout(binding = 0) uniform sampler3D volume;
layout(binding = 1) uniform highp sampler1DArray rows;  // warning[feature-unavailable]: sampler1DArray
layout(location = 0, index = 0) out vec4 color;  // warning[layout-not-standard]: 'index'
struct Pair { float a, b; } make() { return Pair(1.0, 2.0); }  // warning[struct-defined-in-result]: result
void main() { color = vec4(make().b); }
