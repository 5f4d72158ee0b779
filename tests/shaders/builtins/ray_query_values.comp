#version 460
#extension GL_EXT_ray_query : require
// args: --target-env=vulkan1.2
// expect: 1 2.0 7 0.25 0.5
layout(binding = 0) buffer Data { uint kind; float distance_to_hit; int custom; float u, v; };
layout(binding = 2) uniform accelerationStructureEXT scene;
void main() {
  rayQueryEXT query;
  rayQueryInitializeEXT(query, scene, 0, 255, vec3(0.25, 0.5, 0), 0.0, vec3(0, 0, 1), 9.0);
  while (rayQueryProceedEXT(query)) rayQueryConfirmIntersectionEXT(query);
  kind = rayQueryGetIntersectionTypeEXT(query, bool(gl_RayQueryCommittedIntersectionEXT));
  distance_to_hit = rayQueryGetIntersectionTEXT(query, true);
  custom = rayQueryGetIntersectionInstanceCustomIndexEXT(query, true);
  u = rayQueryGetIntersectionBarycentricsEXT(query, true).x;
  v = rayQueryGetIntersectionBarycentricsEXT(query, true).y;
}
