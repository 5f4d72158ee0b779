#version 450
// args: -g
// has: OpSource GLSL 450 %\w+ "#version 450
// has: OpSource GLSL 450 %\w+ "// Included by
// has: OpLine %\w+ 3 0\n.*OpFMul
// has: OpLine %\w+ 12 0\n.*OpFunctionCall
// has: OpLine %\w+ 100 0\n.*OpReturn$
// lacks: ^OpExtension
#include "scale.glsl"
layout(location = 0) out vec4 color;
void main() {
  color = vec4(scale(2.0));
#line 100
}
