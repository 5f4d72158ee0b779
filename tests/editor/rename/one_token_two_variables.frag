#version 450
#define HALF (value * 0.5)
//            ^^^^^ reference
float first(float value) { return HALF; }
//                ^^^^^ definition
//                ^ cursor
float second(float value) { return HALF; }
//                 ^^^^^ reference
float third(float value) { return value; }
void main() { gl_FragDepth = first(1.0) + second(2.0) + third(3.0); }
