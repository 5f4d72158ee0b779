#version 460
#extension GL_EXT_ray_query : require
// args: --target-env=vulkan1.2
// expect: 2.0 7 0.25 0.5
layout(binding = 0) buffer Data { float t; int instance; vec2 weights; };
layout(binding = 2) uniform accelerationStructureEXT scene;
void main() {
  rayQueryEXT query;
  rayQueryInitializeEXT(query, scene, gl_RayFlagsOpaqueEXT, 0xFF, vec3(0.25, 0.5, 0), 0, vec3(0, 0, 1), 9);
  while (rayQueryProceedEXT(query)) {}
  t = rayQueryGetIntersectionTEXT(query, true);
  instance = rayQueryGetIntersectionInstanceCustomIndexEXT(query, true);
  weights = rayQueryGetIntersectionBarycentricsEXT(query, true);
}
