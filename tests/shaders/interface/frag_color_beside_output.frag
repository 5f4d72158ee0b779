#version 410
layout(location = 0) out vec4 unused;
void main() { gl_FragColor = vec4(1); }  // error[fragment-outputs-mixed]: cannot have both
