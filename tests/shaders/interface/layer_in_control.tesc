#version 450
#extension GL_NV_viewport_array2 : require
layout(vertices = 3) out;
void main() { gl_Layer = 1; }  // error: Vulkan has no 'gl_Layer'
