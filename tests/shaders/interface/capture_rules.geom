#version 450
layout(points) in;
layout(points, max_vertices = 1) out;
layout(location = 0, xfb_buffer = 0, xfb_offset = 0) out vec4 first;
layout(location = 1, xfb_buffer = 0, xfb_offset = 8) out vec4 second;  // error[xfb-overlap]: overlaps another in buffer 0
layout(location = 2, stream = 1) out Streamed { layout(stream = 2) vec4 a; };  // error[member-stream]: must be its block's, which is 1
layout(location = 3, xfb_buffer = 1) out Buffered { layout(xfb_buffer = 2) vec4 b; };  // error[member-xfb-buffer]: must be its block's, which is 1
layout(location = 4, xfb_buffer = 9, xfb_offset = 0) out vec4 far;  // error[xfb-buffer-range]: must be less than 4
void main() {}
