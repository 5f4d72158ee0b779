#version 450
// args: --dialect=gl
layout(binding = 0) writeonly buffer Sums { float sums[]; };
void main() { sums[0] = abs(sums[1]); }  // error[read-of-writeonly]: it is 'writeonly'
