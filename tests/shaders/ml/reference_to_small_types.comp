#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_16bit_storage : require
// args: --target-env=vulkan1.2
// A cast between references needs no arithmetic on what their blocks hold.
// input: 0x00070005
// expect: 0x00070005 7
// lacks: OpCapability Int16
layout(buffer_reference) buffer Words { uint words[2]; };
layout(buffer_reference) buffer Halves { uint16_t halves[4]; };
layout(push_constant) uniform Push { Words data; };
void main() { data.words[1] = uint(Halves(data).halves[1]); }
