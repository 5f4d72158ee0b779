#version 460
#extension GL_EXT_ray_query : require
// args: --target-env=vulkan1.2
void stop(rayQueryEXT query) { rayQueryTerminateEXT(query); }
void main() {
  rayQueryEXT queries[2];
  stop(queries[1]);  // error[opaque-element-argument]: cannot pass one 'rayQueryEXT' of an array
}
