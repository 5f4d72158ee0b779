#version 450
#extension GL_NV_viewport_array2 : require
layout(vertices = 3) out;
void main() { gl_Layer = 1; }  // error[layer-in-control-shader]: Vulkan has no 'gl_Layer'
