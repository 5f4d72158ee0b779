#version 310 es
#extension GL_EXT_expect_assume : warn
layout(binding = 0) uniform highp sampler2D tex;
void main() {
  fma(1.0, 2.0, 3.0);      // error[feature-unavailable]: 'fma' requires ESSL 3.20, '#extension GL_EXT_gpu_shader5 : enable'
  dFdx(1.0);               // error[feature-unavailable]: 'dFdx' is not available in vertex shaders
  textureQueryLevels(tex); // error[feature-unavailable]: 'textureQueryLevels' is not available in ESSL 3.10
  assumeEXT(true);         // warning[extension-used]: 'assumeEXT' uses extension GL_EXT_expect_assume
  sqrt(4);                 // error[no-matching-function]: no matching function
}
