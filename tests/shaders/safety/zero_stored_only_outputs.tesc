#version 450
#extension GL_EXT_shader_16bit_storage : require
// args: -fzero-initialize
// lacks: OpCapability Float16\b
// count: 2 OpFConvert
// count: 1 OpControlBarrier
// has: OpAccessChain %_ptr_Output_half %corner %
layout(vertices = 3) out;
layout(location = 0) out float16_t corner[];
layout(location = 1) patch out f16vec2 middle;
void main() {}
