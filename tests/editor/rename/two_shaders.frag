#version 450
float gain = 1.0;
//    ^^^^ definition
#include "lib.h"
void main() { gl_FragDepth = louder(gain); }
//                                  ^ cursor
// file: lib.h
float louder(float x) { return x * gain; }
//                                 ^^^^ reference
// file: other.vert
#version 450
float gain = 2.0;
//    ^^^^ reference
#include "lib.h"
void main() { gl_Position = vec4(louder(gain)); }
//                                      ^^^^ reference
