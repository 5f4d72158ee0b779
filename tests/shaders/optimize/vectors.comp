#version 450
// Chains of swizzles, insertions and constructors become one instruction, or none.
// args: -O
// input: 1 2 3 4
// expect: 1 2 3 4  1 2 3 4  4 2 1 7  3 3 1 2
// count: 2 OpVectorShuffle
// lacks: OpComposite
layout(binding = 0) buffer Data { ivec4 given, same, mixed, spread; };
void main() {
  ivec4 v = given;
  same = ivec4(v.wzyx.wz, v.z, v.w);
  ivec4 built;
  built.x = v.w;
  built.yz = v.yx;
  built.w = 7;
  mixed = built;
  spread = ivec4(ivec2(v.z), ivec3(v.xy, 0).xy);
}
