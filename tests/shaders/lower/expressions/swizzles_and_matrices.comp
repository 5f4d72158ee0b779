#version 450
// input: 1.0 2.0 3.0 4.0
// expect: 1.0 2.0 3.0 4.0   20.0 0.0 10.0 0.0   1.0 9.0 3.0 4.0   7.0 10.0 5.0 11.0
// expect: 4.0 2.0 1.0 0.5   3.0 4.0 0.0 1.0   -1.0 -2.0 -3.0 -4.0
layout(binding = 0) buffer Data { vec4 v; vec4 r[]; };
void main() {
  r[0].zx = v.xy * 10;
  vec4 local = v;
  local.wzy[int(v.y)] = 9;
  r[1] = local;

  mat2 m = mat2(v);
  r[2] = vec4(m * v.xy, v.xy * m);
  r[3] = vec4(4 / mat2(1, v.y, v.w, 8));
  mat3 grown = mat3(m);
  r[4] = vec4(grown[1], grown[2].z);
  r[5] = vec4(-m);
}
