#version 450
// OpenGL numbers each kind of resource by itself, and a flag can move one kind away.
// args: -Wall -Werror --target-env=opengl
// args: -Wall -Werror -fubo-binding-base 8
// has: OpEntryPoint
layout(binding = 1) uniform Camera { vec4 eye; };
layout(binding = 1) uniform sampler2D map;
layout(location = 0) out vec4 color;
void main() { color = texture(map, eye.xy); }
