#version 450
// Only the first `if` is cheaper as a selection.
// args: -O
// count: 1 OpSelect %
// count: 3 OpBranchConditional
layout(push_constant) uniform Settings { int mode; };
layout(location = 0) in vec4 v;
layout(location = 0) out vec4 color;
void main() {
  float x = v.x;
  if (v.y > 0.0) x += 1.0;
  if (mode == 1) x *= v.z;
  if (v.z > 0.0) x /= v.w;
  vec4 c = vec4(x);
  if (v.w > 0.0) c = c * v + v;
  color = c;
}
