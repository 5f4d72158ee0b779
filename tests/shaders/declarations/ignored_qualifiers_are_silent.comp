#version 450
// args: -Werror -Wall
// input: 5
// expect: 5 7
// has: Restrict
layout(binding = 0) buffer highp restrict Data { uint words[]; };
struct Corner { uint gl_uv; };
layout(location = 0) flat void main() { words[1] = Corner(words[0]).gl_uv + 2u; }
