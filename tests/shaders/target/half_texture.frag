#version 450
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_half_float_fetch : require
layout(binding = 0) uniform f16sampler2D picture;  // error[half-float-image]: Vulkan has no images of 16-bit floats
void main() {}
