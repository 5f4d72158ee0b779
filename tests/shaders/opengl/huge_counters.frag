#version 450
// args: --dialect=gl
layout(binding = 0) uniform atomic_uint counters[2][1073741824];  // error: ends past 4 GB
void main() {}
