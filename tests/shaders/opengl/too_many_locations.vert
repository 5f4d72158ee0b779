#version 330
// args: --dialect=gl
// error@0: with 'poses', the shader needs more than 65536 locations
out mat4 poses[100000000];
void main() {}
