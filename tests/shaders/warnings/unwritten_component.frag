#version 450
// args: -Wall
layout(location = 0) flat in int n;
layout(location = 0) out vec4 color;
struct Hit { float depth; vec3 normal; };
const bool kAlpha = false;
vec2 offset;
void fill(out float x) { x = 1; }

void main() {
  vec4 lit; // note: declared here
  lit.rg = vec2(1);
  lit *= 2;
  color = lit; // warning[unwritten-component]: 'lit.zw' is read, but never written
  color += lit.a;
  Hit hit;
  hit.depth = 1;
  Hit copy = hit;
  color.x = hit.normal.x + copy.depth; // warning[unwritten-component]: 'hit.normal' is read
  float weights[3];
  weights[0] = weights[1] = 1;
  color.y = weights[2] + weights[n] + weights.length(); // warning[unwritten-component]: 'weights[2]' is read
  offset.x = 1;
  color.z = offset.y; // warning[unwritten-component]: 'offset.y' is read

  vec4 by_index, by_calls, by_option;
  by_index[n] = 0;
  fill(by_calls.x);
  by_calls.y = modf(1.5, by_calls.z);
  by_option.rgb = vec3(0);
  if (kAlpha) by_option.a = 1;
  color += by_index + by_calls.xyzx + by_option;
}
