#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_8bit_storage : require
// Beside a buffer reference, buffers have their own storage class even in SPIR-V 1.0.
// has: OpCapability StorageBuffer8BitAccess
// lacks: BufferBlock|UniformAndStorageBuffer8BitAccess
layout(buffer_reference) buffer Never { int unused; };
layout(binding = 0) buffer Data { int wide; int8_t narrow; };
void main() { wide = int(narrow); }
