#version 450
// args: --dialect=gl
layout(binding = 0) uniform atomic_uint counters[2][1073741824];  // error[counter-offset-range]: ends past 4 GB
void main() {}
