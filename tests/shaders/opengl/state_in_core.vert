#version 330 core
// args: --dialect=gl
void main() {
  gl_Position.z = gl_DepthRange.near;
  gl_Position.x = gl_NormalScale;  // error[builtin-unavailable]: 'gl_NormalScale'
  gl_Position.y = gl_Vertex.y;     // error[builtin-unavailable]: 'gl_Vertex'
}
