#version 450
#extension GL_EXT_demote_to_helper_invocation : require
// A demoted invocation still takes part in its neighbours' derivatives.
// opengl: glsl450 essl310
// args: --target-env=vulkan1.3
layout(location = 0) out vec4 color;
void main() {
  float x = gl_FragCoord.x;
  if (x < 1.0) demote;
  x = helperInvocationEXT() ? x * 5.0 : x * x;
  color = vec4(dFdx(x), x, 0, 1);
}
