#version 130
void main() { gl_FragColor = vec4(gl_ClipDistance[0], gl_ClipDistance[2], 0.0, 1.0); }
