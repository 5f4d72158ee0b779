#version 450
// The variable of a block without an instance name has the empty name.
// count: 3 OpName %\w+ ""
layout(binding = 0) uniform Scene { vec4 origin; };
layout(push_constant) uniform Draw { float scale; };
void main() { gl_Position = origin * scale; }
