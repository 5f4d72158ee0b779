#version 450
// Vulkan wants a uniform index into push constants, and a copy is how a shader does without one.
// args: -O0
// args: -O
// lacks: OpAccessChain %_ptr_PushConstant_v4float %\w+ %\w+ %\d+$
layout(push_constant) uniform Quad { vec4 corners[4]; } quad;
vec4 pick(vec4 from[4], int index) { return from[index]; }
vec4 pass_on(vec4 from[4]) { return pick(from, gl_InstanceIndex); }
void main() {
  vec4 corners[4] = quad.corners;
  gl_Position = corners[gl_VertexIndex] + pass_on(quad.corners);
}
