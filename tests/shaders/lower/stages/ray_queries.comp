#version 460
#extension GL_EXT_ray_query : require
// args: --target-env=vulkan1.2
// The triangle is not opaque, so a hit counts only once it is confirmed.
// expect: 2.0 -1.0 -1.0 1.5
layout(binding = 0) buffer Data { float confirmed; float ignored; float missed; float nearer; };
layout(binding = 2) uniform accelerationStructureEXT scene;
rayQueryEXT shared_query;

float reach(rayQueryEXT query, accelerationStructureEXT within, vec3 origin, bool confirms) {
  rayQueryInitializeEXT(query, within, gl_RayFlagsNoneEXT, 0xFF, origin, 0, vec3(0, 0, 1), 9);
  while (rayQueryProceedEXT(query)) {
    if (confirms) {
      rayQueryConfirmIntersectionEXT(query);
    }
  }
  bool hit = rayQueryGetIntersectionTypeEXT(query, true) == gl_RayQueryCommittedIntersectionTriangleEXT;
  return hit ? rayQueryGetIntersectionTEXT(query, true) : -1;
}

void main() {
  rayQueryEXT query;
  confirmed = reach(query, scene, vec3(0.25, 0.25, 0), true);
  ignored = reach(query, scene, vec3(0.25, 0.25, 0), false);
  missed = reach(shared_query, scene, vec3(5, 5, 0), true);
  nearer = reach(shared_query, scene, vec3(0.25, 0.25, 0.5), true);
}
