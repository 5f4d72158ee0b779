#version 310 es
float first;  // error[precision-missing]: 'float' has no default precision here
vec2 second;
precision lowp vec2;  // error[default-precision-type]: a default precision can be set only for
lowp bool flag;  // error[precision-not-allowed]: 'bool' cannot have a precision qualifier
void main() {}
