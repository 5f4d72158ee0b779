#version 450
// GLSL has a line 0, and the debug information has none.
// args: -gV
// args: -gVS -O
// color: 1 1 1 1
layout(location = 0) out vec4 color;
#line 0
struct Box { float held; }; void main() { Box box = Box(1.0); { color = vec4(box.held); } }
