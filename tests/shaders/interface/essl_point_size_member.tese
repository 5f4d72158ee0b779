#version 320 es
// The block matches a vertex shader's, without the capability for using the member.
// count: 2 OpMemberDecorate %\w+ 1 BuiltIn PointSize
// lacks: TessellationPointSize
layout(quads) in;
void main() { gl_Position = gl_in[0].gl_Position; }
