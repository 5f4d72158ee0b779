#version 300 es
// args: --dialect=webgl2
// args: --dialect=gl
precision highp float;
uniform highp Settings { float bias; };  // error[precision-on-block]: cannot have a precision
smooth float first;  // error[qualifier-not-allowed]: 'smooth'
flat float second() { return 2.0; }  // error[qualifier-not-allowed]: 'flat'
layout(location = 0) void third() {}  // error[layout-not-allowed]: a function
struct Corner { uint gl_uv; };  // error[reserved-prefix]: 'gl_uv'
layout(std140) uniform highp;  // error[precision-on-default-layout]: a precision
void main() {}
