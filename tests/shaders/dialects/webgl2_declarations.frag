#version 300 es
// args: --dialect=webgl2
precision mediump float;
layout(packed) uniform Block { float member; };  // error[webgl-block-packing]: every block is 'std140'
void main() {}
