#version 450
// Each member takes the lowest binding that is free.
// has: OpDecorate %material_base Binding 0
// has: OpDecorate %material_details Binding 2
struct Material { sampler2D base; sampler2D details[2]; };
uniform Material material;
layout(binding = 1) uniform sampler2D other;
layout(location = 0) out vec4 color;
vec4 shade(Material of) { return texture(of.base, vec2(0)) * texture(of.details[1], vec2(0)); }
void main() { color = shade(material) + texture(other, vec2(0)); }
