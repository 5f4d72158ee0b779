#version 450
#include "gone.h"
//       ^^^^^^^^ problem: include-failed
#include "lib.h"
void main() {
  float level = from_gone(from_lib);
//                        ^ cursor
  le
//  ^ offers: level from_lib
}
// file: lib.h
float from_lib;
//    ^^^^^^^^ definition
