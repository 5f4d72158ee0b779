#version 450
#extension GL_EXT_nonuniform_qualifier : require
// A function may mark its parameter, or a use of it, whatever its caller does.
// args:
// args: -O
// has: OpDecorate (%\w+) NonUniform\b[\s\S]*= OpImageFetch %\w+ \1\s
// has: OpDecorate (%\w+) NonUniform\b[\s\S]*= OpImageGather %\w+ \1\s
// has: OpCapability UniformTexelBufferArrayNonUniformIndexing
// has: OpCapability SampledImageArrayNonUniformIndexing
layout(binding = 0) uniform samplerBuffer tables[4];
layout(binding = 1) uniform sampler2D maps[4];
layout(location = 0) flat in int choice;
layout(location = 0) out vec4 color;
vec4 first_of(nonuniformEXT samplerBuffer table) { return texelFetch(table, 0); }
vec4 corner_of(sampler2D map) { return textureGather(nonuniformEXT(map), vec2(0)); }
void main() { color = first_of(tables[choice]) + corner_of(maps[choice]); }
