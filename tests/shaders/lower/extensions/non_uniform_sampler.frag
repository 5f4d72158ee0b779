#version 450
#extension GL_EXT_nonuniform_qualifier : require
// has: OpCapability SampledImageArrayNonUniformIndexing
layout(binding = 0) uniform texture2D page;
layout(binding = 1) uniform sampler filters[4];
layout(location = 0) flat in int choice;
layout(location = 0) out vec4 color;
void main() { color = texture(sampler2D(page, filters[nonuniformEXT(choice)]), vec2(0)); }
