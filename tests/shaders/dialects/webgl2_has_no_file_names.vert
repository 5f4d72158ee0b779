#version 300 es
// args: --dialect=webgl2
#include "common.h"  // error[feature-unavailable]: '#include' is not available in WebGL
void main() {}
