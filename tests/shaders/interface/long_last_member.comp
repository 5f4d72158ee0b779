#version 450
// has: OpConstant %uint 2147483647
layout(binding = 0) buffer Data { uint count; vec4 all[0x7fffffff]; };
void main() { all[count] = vec4(1); }
