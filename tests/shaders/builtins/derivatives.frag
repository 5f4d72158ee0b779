#version 450
// color: 0.5 0.5 1.0 0.0
layout(location = 0) in vec4 position;
layout(location = 0) out vec4 color;
const float kOfConstant = dFdx(3.0);
void main() {
  float moved = interpolateAtOffset(position.yx, vec2(0.25, 0)).y - position.x;
  color = vec4(dFdx(position.x), abs(dFdyFine(position.y)), 8.0 * moved, kOfConstant);
}
