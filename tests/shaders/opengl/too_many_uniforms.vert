#version 330
// args: --dialect=gl
uniform float table[100000000];  // error[default-block-too-large]: with 'table', the uniforms take more than 1048576 bytes
void main() {}
