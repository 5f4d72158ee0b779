#version 450
// args: --target-env=vulkan1.1 -fhlsl-offsets
layout(binding = 0) buffer A { layout(offset = 16) float a; layout(offset = 0) float b[]; };  // error[offset-overlap]: offset 16 lies in
layout(binding = 1) buffer B { vec4 huge[][268435456]; };  // error[block-too-large]: ends past 4 GB
layout(binding = 2) buffer C { layout(offset = 8) vec3 straddles; };  // error[offset-misaligned]: must be a multiple of 16
void main() {}
