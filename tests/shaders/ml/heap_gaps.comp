#version 460
#extension GL_EXT_descriptor_heap : require
// args: --target-env=vulkan1.3
layout(descriptor_heap, r32i) uniform iimage2DRect images[];  // error[rectangle-texture-in-heap]: no rectangle textures in a heap
void main() {}
