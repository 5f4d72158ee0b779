#version 430
// args: --dialect=gl
// input: 5 6 7
// expect: 5 6 7 12
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { int terms[]; int sums[]; };
void main() { sums[0] = terms[0] + terms[2]; }
