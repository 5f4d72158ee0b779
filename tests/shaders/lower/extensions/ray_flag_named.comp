#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_opacity_micromap : require
// args: --target-env=vulkan1.2
// has: OpCapability RayTracingOpacityMicromap
layout(binding = 0) uniform accelerationStructureEXT world;
layout(push_constant) uniform Push { uint flags; };
void main() {
  rayQueryEXT ray;
  uint all_flags = flags | gl_RayFlagsForceOpacityMicromap2StateEXT;
  rayQueryInitializeEXT(ray, world, all_flags, 1u, vec3(0), 0.0, vec3(1), 1.0);
}
