#version 450
// One comment,
// ^ fold: 2 lines
// on two lines.
void main() {
//          ^ fold: 11 lines
#if 0
//  ^ fold: 5 lines
#  if 1
//    ^ fold: 2 lines
//    ^ inactive: 4 lines
  one {
#  endif
  two;
#elif 1
//    ^ fold: 2 lines
  gl_FragDepth = 1.0;
#else
//^ fold: 2 lines
  three;
//^ inactive: 1 lines
#endif
}
#define FIRST
#include "twice.h"
#undef FIRST
#include "twice.h"
// file: twice.h
#ifdef FIRST
float active_once;
#endif
#ifdef NEVER
float inactive_twice;
//    ^ inactive: 1 lines
#endif
