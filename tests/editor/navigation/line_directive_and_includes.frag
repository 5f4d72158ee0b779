#version 450
#line 500 "elsewhere.frag"
#include "lib.h"
#include "lib.h"
void main() { gl_FragDepth = gain(); }
//                           ^ cursor
// file: lib.h
#pragma once
#line 70
float gain() { return 1.0; }
//    ^^^^ definition
float twice() { return 2.0 * gain(); }
//                           ^^^^ reference
