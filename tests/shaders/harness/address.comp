#version 460
#extension GL_EXT_buffer_reference : require
// args: --target-env=vulkan1.2
// input: 20
// expect: 20 21
layout(buffer_reference) buffer Words { uint at[]; };
layout(push_constant) uniform Push { Words words; };
void main() { words.at[1] = words.at[0] + 1; }
