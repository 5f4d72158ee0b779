#version 450
#extension GL_EXT_shader_16bit_storage : require
// Outputs of 16 bits are zeroed without the capabilities for their arithmetic.
// args: -fzero-initialize
// args: -fzero-initialize -O
// lacks: OpCapability (Float16|Int16)\b
// has: OpFConvert
// has: OpSConvert
layout(constant_id = 0) const int kCount = 2;
layout(location = 0) out Packed { f16vec2 at; int16_t level; float wide; } packed_out;
layout(location = 3) out uint16_t many[kCount];
void main() {}
