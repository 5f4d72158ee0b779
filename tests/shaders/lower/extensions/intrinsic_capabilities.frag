#version 460
#extension GL_EXT_spirv_intrinsics : require
// has: OpCapability DerivativeControl
// has: OpCapability InterpolationFunction
spirv_instruction(id = 214) float coarse_rise(float value);
spirv_instruction(set = "GLSL.std.450", id = 76) float at_centroid(spirv_by_reference float value);
layout(location = 0) in float level;
layout(location = 0) out float color;
void main() { color = coarse_rise(level) + at_centroid(level); }
