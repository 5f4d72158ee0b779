#version 460
// args: --target-env=vulkan1.3
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
#extension GL_EXT_ray_query : require
#extension GL_EXT_opacity_micromap_ray_query_mode : require
resourceheap Heap { layout(descriptor_size = 16) float plain; } heap;  // error[descriptor-size]: a descriptor
const int gl_EnableOpacityMicromapEXT = 1;  // error[micromap-switch-type]: 'const bool'
void main() {}
