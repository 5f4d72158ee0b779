#version 440
in vec4 position;
layout(xfb_buffer = 1, xfb_offset = 4) out vec2 place;
layout(xfb_buffer = 0, xfb_offset = 0) out Extra { vec3 turned; float depth; };

void main() {
  gl_Position = position;
  place = position.xy;
  turned = position.yzx;
  depth = position.z;
}
