#version 460
// args: --target-env=vulkan1.2
// count: 2 Binding 0
#extension GL_EXT_ray_query : require
#extension GL_EXT_buffer_reference : require
layout(set = 1) uniform accelerationStructureEXT scene;
layout(buffer_reference) buffer Node { float value; } root;
void main() { root.value = 1.0; }
