#version 450
#extension GL_EXT_nonuniform_qualifier : require
// args: --target-env=vulkan1.2
// has: OpDecorate (%\w+) NonUniform[^]*\1 = OpSampledImage
// has: OpDecorate (%\w+) NonUniform[^]*OpStore \1
// has: OpCapability SampledImageArrayNonUniformIndexing
// has: OpCapability StorageBufferArrayNonUniformIndexing
layout(binding = 0) uniform texture2D textures[];
layout(binding = 1) uniform sampler nearest;
layout(binding = 2) buffer Slot { vec4 value; } slots[];
layout(location = 0) flat in int index;
vec4 look(texture2D from) { return texture(sampler2D(from, nearest), vec2(0)); }
void main() { slots[nonuniformEXT(index)].value = look(textures[nonuniformEXT(index)]); }
