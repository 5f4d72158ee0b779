#version 450
#extension GL_EXT_nonuniform_qualifier : require
// The decoration survives inlining, and merging with an access that lacks it.
// args: -O
// has: OpDecorate (%\w+) NonUniform[^]*OpImageSampleImplicitLod %v4float \1
// has: OpCapability SampledImageArrayNonUniformIndexing
layout(binding = 0) uniform sampler2D maps[];
layout(location = 0) flat in int index;
layout(location = 0) out vec4 color;
vec4 look_up(int i) { return texture(maps[nonuniformEXT(i)], vec2(0.5)); }
void main() { color = vec4(textureQueryLevels(maps[index])) + look_up(index); }
