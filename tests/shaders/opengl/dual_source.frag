#version 100
#extension GL_EXT_blend_func_extended : require
// args: --dialect=gl
// has: OpDecorate %gl_SecondaryFragColorEXT Index 1
// count: 2 Location 0
void main() {
  gl_FragColor = vec4(1);
  gl_SecondaryFragColorEXT = vec4(0.5);
}
