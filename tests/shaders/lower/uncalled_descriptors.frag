#version 450
// args: -fkeep-uncalled
// lacks: SampledRect
struct Material { sampler2D map; };
vec4 from_rectangle(sampler2DRect map) { return texture(map, vec2(0)); }
vec4 from_member(Material material) { return texture(material.map, vec2(0)); }
void main() {}
