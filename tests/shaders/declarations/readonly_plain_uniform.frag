#version 450
// args: --target-env=opengl
// lacks: NonWritable
layout(location = 0) readonly uniform struct { float depth; } settings;
void main() { gl_FragDepth = settings.depth; }
