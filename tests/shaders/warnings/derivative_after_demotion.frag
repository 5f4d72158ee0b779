#version 450
// A helper invocation still gives its neighbours their derivatives.
// args: -Wall -Werror --target-env=vulkan1.3
// has: OpDemoteToHelperInvocation
layout(location = 0) in vec2 uv;
layout(location = 0) out vec2 color;
void main() {
  if (uv.x < 0.5) discard;
  color = dFdx(uv);
}
