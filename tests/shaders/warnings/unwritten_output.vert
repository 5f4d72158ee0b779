#version 450
// args: -Wall
layout(location = 0) out vec2 uv; // warning[unwritten-output]: output 'uv' is never written
layout(location = 1) out vec4 in_part;
layout(location = 2) out float by_call;
layout(location = 3) out Surface {
  vec3 normal;
  vec3 tangent; // warning[unwritten-output]: 'tangent'
} surface;
layout(location = 5) out Unused { float fog; }; // warning[unwritten-output]: 'Unused'
void fill(out float x) { x = 1; }
void main() {
  in_part.xy = uv;
  fill(by_call);
  surface.normal.x = 1;
}
