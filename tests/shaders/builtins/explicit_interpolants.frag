#version 450
#extension GL_AMD_shader_explicit_vertex_parameter : require
layout(location = 0) __explicitInterpAMD in float corner;
layout(location = 1) in float smoothed;
void main() {
  abs(corner);  // error[read-of-explicit-input]: only by 'interpolateAtVertexAMD'
  interpolateAtVertexAMD(smoothed, 0u);  // error[interpolant-not-explicit]: '__explicitInterpAMD'
}
