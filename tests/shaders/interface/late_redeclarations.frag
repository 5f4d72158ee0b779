#version 450
float early() { return gl_FragCoord.x; }
layout(origin_upper_left) in vec4 gl_FragCoord;  // error[builtin-redeclared-after-use]: after it has been used
in float gl_FragDepth;  // error[builtin-storage]: must stay 'out'
void main() {}
