#version 330 compatibility
// args: --dialect=gl
// count: 1 Location 0
layout(location = 0) out vec4 unused;
void main() { gl_FragColor = vec4(1); }
