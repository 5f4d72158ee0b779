#version 460
#extension GL_EXT_shared_memory_block : require
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
// args: --target-env=vulkan1.0
// args: --target-env=vulkan1.1
shared Scratch { uint word; };  // error[needs-later-spirv]: SPIR-V 1.4
void main() { word = 1u; }
