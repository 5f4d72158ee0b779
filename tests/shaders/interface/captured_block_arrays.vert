#version 450
layout(location = 0, xfb_buffer = 0, xfb_offset = 0) out Near { float a; } near[2];
layout(location = 2, xfb_buffer = 1, xfb_offset = 0) out float beside;  // error[xfb-overlap]: buffer 1
layout(location = 3, xfb_buffer = 3, xfb_offset = 0) out Far { float b; } far[2];  // error[xfb-buffer-range]: less than 4
void main() {}
