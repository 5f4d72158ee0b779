#version 450
// The sampler goes, and so takes no binding.
// args: -fauto-combined-image-sampler -fauto-bind-uniforms
// has: OpDecorate %texels Binding 0
// lacks: OpTypeSampler
uniform sampler nearest;
uniform texture2D texels;
layout(location = 0) out vec4 color;
vec4 look(texture2D from, sampler how) { return texture(sampler2D(from, how), vec2(0)); }
void main() { color = look(texels, nearest); }
