#version 330
// args: --dialect=gl
// error@0: with 'table', the uniforms take more than 1048576 bytes
uniform float table[100000000];
void main() {}
