#version 310 es
float first;  // error: 'float' has no default precision here
vec2 second;
precision lowp vec2;  // error: a default precision can be set only for
lowp bool flag;  // error: 'bool' cannot have a precision qualifier
void main() {}
