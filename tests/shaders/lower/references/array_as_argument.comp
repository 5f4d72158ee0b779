#version 460
#extension GL_EXT_buffer_reference : require
// args: --target-env=vulkan1.2
// expect: 7
layout(buffer_reference) buffer Cell { int value; };
layout(push_constant) uniform Push { Cell given; };
Cell last(Cell cells[2]) { return cells[1]; }
void main() { last(Cell[](given, given)).value = 7; }
