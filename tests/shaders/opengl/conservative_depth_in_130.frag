#version 130
// args: --dialect=gl
// has: OpExecutionMode %main DepthGreater
#extension GL_AMD_conservative_depth : require
layout(depth_greater) out float gl_FragDepth;
void main() { gl_FragDepth = 1.0; }
