#version 450
layout(location = 0, xfb_buffer = 0, xfb_stride = 8, xfb_offset = 0) out vec4 wide;  // error[xfb-stride-too-small]: 16 bytes
layout(xfb_buffer = 1, xfb_stride = 65536) out;  // error[xfb-stride-range]: over the limit
layout(xfb_buffer = 2, xfb_stride = 16) out;
layout(xfb_buffer = 2, xfb_stride = 32) out;  // error[xfb-strides-differ]: of 16
layout(location = 1, xfb_buffer = 3, xfb_offset = 2) out float odd;  // error[xfb-offset-misaligned]: of 4
void main() {}
