#version 300 es
// args: --dialect=webgl2
precision mediump float;
layout(packed) uniform Block { float member; };  // error: every block is 'std140'
void main() {}
