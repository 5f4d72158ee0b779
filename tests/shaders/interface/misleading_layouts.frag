#version 450
// glslc passes over these, and then does not do what they say.
layout(set = 1) uniform;  // error[layout-not-allowed]: 'set'
layout(pixel_center_integer) in;  // error[layout-not-allowed]: 'pixel_center_integer'
void main() {}
