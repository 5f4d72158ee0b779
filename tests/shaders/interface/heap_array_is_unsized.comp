#version 450
// args: --target-env=vulkan1.2
// has: OpTypeRuntimeArray
// lacks: OpTypeArray
#extension GL_EXT_descriptor_heap : require
layout(descriptor_heap, row_major, r32ui) uniform uimage2D counts[];
void main() { imageStore(counts[3], ivec2(0), uvec4(1)); }
