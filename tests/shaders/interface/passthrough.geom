#version 450
// Inputs that are handed through stay in the module though no code names them.
// args: -O0
// args: -O
// has: OpCapability GeometryShaderPassthroughNV
// has: OpExecutionMode %\w+ OutputLineStrip
// has: OpExecutionMode %\w+ OutputVertices 2
// has: OpEntryPoint Geometry %\w+ "main"( %\w+){5}$
// count: 3 OpDecorate %\w+ PassthroughNV
// count: 1 OpMemberDecorate %\w+ 1 PassthroughNV
#extension GL_NV_geometry_shader_passthrough : require
layout(lines) in;
layout(passthrough) in gl_PerVertex { vec4 gl_Position; } gl_in[];
layout(location = 0, passthrough) in vec2 uv[];
layout(location = 1, passthrough) in Whole { vec4 tint; } whole[];
layout(location = 2) in Part { float kept; layout(passthrough) float handed_on; } part[];
void main() { gl_Layer = 1; }
