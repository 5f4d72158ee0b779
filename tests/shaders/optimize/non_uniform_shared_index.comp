#version 450
#extension GL_EXT_nonuniform_qualifier : require
// One index serves two arrays, but only one of them needs a device feature for it.
// args: -O
// has: StorageImageArrayNonUniformIndexing
// lacks: StorageBufferArrayNonUniformIndexing
layout(push_constant) uniform Job { uint slot; };
layout(binding = 0) buffer Source { vec4 value; } sources[4];
layout(binding = 1) uniform writeonly image2D targets[4];
void main() { imageStore(targets[nonuniformEXT(slot)], ivec2(0), sources[slot].value); }
