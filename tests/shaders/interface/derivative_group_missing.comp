#version 450
#extension GL_KHR_compute_shader_derivatives : require
#extension GL_EXT_shared_memory_block : require
layout(local_size_x = 4) in;
shared float alone;
shared Block { float inside; };  // error[shared-blocks-and-variables]: both
void main() {}  // error[derivative-group-missing]: derivative_group_quadsKHR
