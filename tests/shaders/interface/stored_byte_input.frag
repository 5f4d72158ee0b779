#version 450
// args: -Wpedantic
// has: OpCapability Int8
#extension GL_EXT_shader_8bit_storage : require
layout(location = 0) flat in uint8_t index;  // warning[varying-of-bytes]: only in buffers
layout(location = 0) out uint widened;
void main() { widened = uint(index); }
