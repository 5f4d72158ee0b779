#version 320 es
layout(quads) in;
void main() {
  gl_Position = vec4(gl_in[0].gl_PointSize);  // error[builtin-unavailable]: tessellation_point_size
  gl_PointSize = 1.0;  // error[builtin-unavailable]: tessellation_point_size
}
