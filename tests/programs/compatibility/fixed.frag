#version 120
#extension GL_ARB_fragment_coord_conventions : require
layout(pixel_center_integer) in vec4 gl_FragCoord;
uniform sampler2D picture;

void main() {
  gl_FragData[0] = gl_Color * texture2DProj(picture, gl_TexCoord[0]) + mod(gl_FragCoord.y, 3.0) / 8.0;
}
