#version 450
// args: -O -fpreserve-bindings
// has: Binding 5
// lacks: OpImageSample
layout(binding = 5) uniform sampler2D map;
void main() { vec4 unused = texture(map, vec2(0)); }
