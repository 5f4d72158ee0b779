#version 450
layout(vertices = 3) out;
layout(vertices = 3) inout;  // error[inout-not-parameter]: only a parameter can be both
layout(location = 0) patch flat out float level;  // error[qualifier-not-allowed]: 'flat' cannot be used on a 'patch' variable
void main() {}
