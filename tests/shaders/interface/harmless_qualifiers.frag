#version 450
// count: 1 Location
// has: DepthReplacing
layout(binding = 0, location = 3) uniform sampler2D picture;
layout(location = 0) out vec4 color;
void main() {
  volatile float depth = gl_FragDepth;
  color = texture(picture, vec2(depth));
}
