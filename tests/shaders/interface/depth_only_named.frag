#version 450
// has: DepthReplacing
void main() { gl_FragDepth; }
