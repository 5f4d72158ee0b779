#version 450
// args: -Wpedantic
// has: OutputVertices 40
// has: OpTypeArray %float %uint_2$
// lacks: ViewportMaskNV
layout(vertices = 40) out;  // warning[layout-value-range]: at most 32
in gl_PerVertex {  // warning[builtin-storage]: must stay 'out'
  float gl_ClipDistance[2];
  int gl_ViewportMask[];  // warning[builtin-block-member-unknown]: 'gl_ViewportMask'
} gl_out[];
void main() { gl_out[gl_InvocationID].gl_ClipDistance[0] = 1.0; }
