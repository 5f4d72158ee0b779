#version 460
#extension GL_EXT_descriptor_heap : require
// args: --target-env=vulkan1.3
layout(descriptor_heap) uniform texture2DRect frames[];  // error[rectangle-texture-in-heap]: in a heap
void main() {}
