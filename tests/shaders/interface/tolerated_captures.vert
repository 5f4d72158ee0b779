#version 450
// args: -Wpedantic
// has: OpMemberDecorate %Mixed 0 Offset 4
// has: OpMemberDecorate %Mixed 1 Offset 8
// has: OpTypeArray %float %uint_3$
out gl_PerVertex { float gl_ClipDistance[]; };
out float gl_ClipDistance[3];  // warning[builtin-redeclared-outside-block]: 'gl_ClipDistance'
layout(location = 0, xfb_offset = 4) out Mixed { float a; double b; };  // warning[xfb-offset-misaligned]: of 8
layout(xfb_buffer = 1, xfb_stride = 2) out;  // warning[xfb-stride-misaligned]: of 4
void main() { gl_ClipDistance[0] = a = 1.0; }
