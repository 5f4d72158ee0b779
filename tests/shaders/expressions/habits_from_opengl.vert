#version 450
layout(binding = 0) uniform sampler2D picture;
void main() {
  gl_Position = texture2D(picture, vec2(0));  // error[no-constructor]: sample with 'texture'
  gl_PointSize = gl_VertexID;  // error[builtin-unavailable]: use 'gl_VertexIndex'
}
