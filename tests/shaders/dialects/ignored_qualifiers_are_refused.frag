#version 300 es
// args: --dialect=webgl2
// args: --dialect=gl
precision highp float;
uniform highp Settings { float bias; };  // error: cannot have a precision
smooth float first;  // error: 'smooth'
flat float second() { return 2.0; }  // error: 'flat'
layout(location = 0) void third() {}  // error: a function
struct Corner { uint gl_uv; };  // error[reserved-prefix]: 'gl_uv'
void main() {}
