#version 450
struct Pair { int first, second; }  // error: expected ';'
layout(binding = 0) uniform Block { Pair pair; }  // error: expected ';'
void main() { gl_Position = vec4(pair.first); }
