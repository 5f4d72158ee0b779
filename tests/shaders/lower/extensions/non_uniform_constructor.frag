#version 450
#extension GL_EXT_nonuniform_qualifier : require
// nonuniformEXT around a constructor reaches the texture that a query uses.
// args:
// args: -O
// has: OpDecorate (%\w+) NonUniform\b[\s\S]*= OpImageQuerySizeLod %\w+ \1\s
// has: OpCapability SampledImageArrayNonUniformIndexing
layout(binding = 0) uniform texture2D pages[4];
layout(binding = 1) uniform sampler point;
layout(location = 0) flat in int page;
layout(location = 0) out ivec2 size;
void main() { size = textureSize(nonuniformEXT(sampler2D(pages[page], point)), 0); }
