#version 110
void main() {
  gl_Position = ftransform();
  gl_ClipVertex = gl_Vertex;
  gl_FrontColor = 1.5 * gl_Color * gl_LightSource[1].diffuse;
  gl_TexCoord[0] = gl_MultiTexCoord0;
  gl_TexCoord[2] = gl_Color;
}
