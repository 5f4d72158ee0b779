#version 430
// args: --dialect=gl
// lacks: OpExtension "SPV_AMD
// input: 2 -5 9 2.0 -5.0 9.0
// expect: 2 -5 9 2.0 -5.0 9.0 -5 2 9 2 9 -5 -5.0 2.0 9.0
#extension GL_AMD_shader_trinary_minmax : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { int a, b, c; float x, y, z; int i[3]; uint u[3]; float f[3]; };
void main() {
  uvec3 w = uvec3(a, b, c);
  i = int[](min3(a, b, c), mid3(a, b, c), max3(a, b, c));
  u = uint[](min3(w.x, w.y, w.z), mid3(w.x, w.y, w.z), max3(w.x, w.y, w.z));
  f = float[](min3(x, y, z), mid3(z, x, y), max3(x, y, z));
}
