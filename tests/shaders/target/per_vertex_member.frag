#version 450
#extension GL_EXT_fragment_shader_barycentric : require
layout(location = 0) in Corners {
  pervertexEXT float height[3];  // error[per-vertex-member]: not for 'height' alone
} corners;
void main() {}
