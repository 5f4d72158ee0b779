#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
// args: --target-env=vulkan1.3 -fauto-combined-image-sampler
layout(descriptor_heap) uniform texture2D textures[];  // error[heap-combined-automatically]: textures and samplers
layout(descriptor_heap) uniform sampler samplers[];  // error[heap-combined-automatically]: textures and samplers
layout(descriptor_heap, r32ui) uniform uimage2D images[];
struct Material { uint kind; texture2D maps[2]; };
resourceheap Scene {
  Material material;  // error[heap-combined-automatically]: textures and samplers
} scene;
void main() {}
