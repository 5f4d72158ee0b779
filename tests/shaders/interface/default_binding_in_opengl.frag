#version 450
// args: --target-env=opengl
// has: OpDecorate %map Binding 0
uniform sampler2D map;
layout(location = 0) out vec4 color;
void main() { color = texture(map, vec2(0)); }
