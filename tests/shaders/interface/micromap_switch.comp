#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_opacity_micromap_ray_query_mode : require
// args: --target-env=vulkan1.2
layout(constant_id = 5) const bool gl_EnableOpacityMicromapEXT = true;  // error[constant-id-redeclares-builtin]: without a type or value
void main() {}
