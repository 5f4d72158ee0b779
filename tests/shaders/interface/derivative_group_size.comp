#version 450
#extension GL_NV_compute_shader_derivatives : require
layout(local_size_x = 4, derivative_group_quadsNV) in;  // error[derivative-group-size]: even
void main() {}
