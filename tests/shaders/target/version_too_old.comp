#version 450
#pragma use_vulkan_memory_model
// args: --target-env=vulkan1.0
// error[needs-later-spirv]@+1: needs 'SPV_KHR_vulkan_memory_model', and so SPIR-V 1.3
void main() {}
