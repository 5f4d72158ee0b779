#version 310 es
precision mediump float;
layout(location = 0) flat in int which;
layout(location = 0) out vec4 colors[2];
layout(binding = 0) uniform Light { vec4 tint; } light;
void main() {
  colors[which] = vec4(1);  // error[index-must-be-constant]: in ESSL
  colors[0].xyzwx;  // error[swizzle-too-long]: at most 4
  (which > 0 ? light : light).tint;  // error[whole-block-used]: whole blocks
}
