#version 450
// args: -Wall -Werror --target-env=vulkan1.4
// has: OpEntryPoint
layout(push_constant) uniform Push { mat4 matrices[4]; } push;
shared vec4 tile[1024];
shared vec4 unused[1024];
void main() { tile[0] = push.matrices[0][0]; }
