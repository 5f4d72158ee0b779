#version 110
void main() {
  gl_Position = gl_Vertex;
  gl_FrontColor = vec4(0.5, gl_Vertex.y, 0.0, 1.0);
  gl_BackColor = vec4(0.0, 0.25, 2.0 * gl_Vertex.x, 1.0);
  gl_FrontSecondaryColor = vec4(0.125);
  gl_BackSecondaryColor = vec4(0.375);
}
