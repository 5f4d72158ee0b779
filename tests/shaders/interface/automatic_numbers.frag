#version 450
// args: -fauto-bind-uniforms -fauto-map-locations
// has: OpDecorate %fixed_map Binding 0
// has: OpDecorate %first_map Binding 1
// has: OpDecorate %second_map Binding 2
// has: OpDecorate %basis Location 0
// has: OpDecorate %uv Location 2
uniform sampler2D first_map;
layout(binding = 0) uniform sampler2D fixed_map;
uniform sampler2D second_map;
in mat2 basis;
in vec2 uv;
out vec4 color;
void main() { color = texture(second_map, basis * uv) + texture(first_map, uv) + texture(fixed_map, uv); }
