#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_shader_16bit_storage : require
// Describing a shader must not add to what it needs.
// args: --target-env=vulkan1.2 -gVS
// has: OpString "@rayQueryEXT"
// has: OpString "@sampler2D"
// has: DebugTypeArray %\w+ %uint_2 %uint_3$
// lacks: OpCapability Float(16|64)$
layout(constant_id = 0) const int kLength = 3;
layout(binding = 0) buffer Data { float16_t small; float rest[]; };
layout(binding = 3) uniform sampler2D picture;
shared float sized[kLength * 2];
const double kHalf = 0.5lf;
float corner(sampler2D of) { return texelFetch(of, ivec2(0), 0).x; }
void main() {
  rayQueryEXT query;
  rayQueryTerminateEXT(query);
  float grid[2][3];
  double never_used;
  grid[1][2] = float(kHalf) + corner(picture);
  sized[0] = grid[1][2];
  rest[gl_LocalInvocationIndex] = sized[0];
}
