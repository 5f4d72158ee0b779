#version 450
// has: OpMemberDecorate %gl_PerVertex (\d) BuiltIn PointSize[^]*%gl_PerVertex \1 Offset 8
// has: OpMemberDecorate %gl_PerVertex (\d) BuiltIn Position[^]*%gl_PerVertex \1 Offset 12
layout(xfb_offset = 8) out gl_PerVertex { float gl_PointSize; vec4 gl_Position; };
void main() { gl_Position = vec4(gl_PointSize = 1); }
