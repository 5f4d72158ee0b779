#version 450
// glslc passes over these, and then does not do what they say.
layout(set = 1) uniform;  // error: 'set'
layout(pixel_center_integer) in;  // error: 'pixel_center_integer'
void main() {}
