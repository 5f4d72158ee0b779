#version 310 es
#extension GL_EXT_expect_assume : warn
layout(binding = 0) uniform highp sampler2D tex;
void main() {
  fma(1.0, 2.0, 3.0);      // error: 'fma' requires ESSL 3.20, '#extension GL_EXT_gpu_shader5 : enable'
  dFdx(1.0);               // error: 'dFdx' is not available in vertex shaders
  textureQueryLevels(tex); // error: 'textureQueryLevels' is not available in ESSL 3.10
  subgroupElect();         // error: requires '#extension GL_KHR_shader_subgroup_basic : enable'
  assumeEXT(true);         // warning: 'assumeEXT' uses extension GL_EXT_expect_assume
  sqrt(4);                 // error: no matching function
}
