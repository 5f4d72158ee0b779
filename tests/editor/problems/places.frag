#version 450
// args: -Wunused-variable
#include "lib.h"
#define BROKEN (1.0 + missing)
#line 900
float a = BROKEN;
//        ^^^^^^ problem: undeclared-identifier
// file: lib.h
float b = absent;
//        ^^^^^^ problem: undeclared-identifier
