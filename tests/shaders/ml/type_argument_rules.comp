#version 460
// args: --target-env=vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix : require
coopmat<bool, 3, 8, 8, 0> truths;  // error[component-type]: 'bool'
fcoopmatNV<24, 3, 8, 8> odd;  // error[cooperative-matrix-bits]: 24 bits
void main() {}
