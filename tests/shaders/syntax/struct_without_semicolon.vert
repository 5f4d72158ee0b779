#version 450
struct Pair { int first, second; }  // error[missing-semicolon]: expected ';'
layout(binding = 0) uniform Block { Pair pair; }  // error[missing-semicolon]: expected ';'
void main() { gl_Position = vec4(pair.first); }
