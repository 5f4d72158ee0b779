#version 450
// Members keep offsets that leave gaps, start late or are out of order.
// input: 1.0 4.0 7.0 10.0 13.0 16.0 19.0 22.0 25.0 28.0 31.0 34.0 37.0 40.0 2.0 5.0
// input: 8.0 11.0 14.0 17.0 20.0 23.0 26.0 29.0 32.0 35.0 38.0 41.0 3.0 6.0 9.0 12.0
// input: 15.0 18.0 21.0 24.0 27.0 30.0 33.0 36.0 39.0 1.0 4.0 7.0 10.0 13.0 16.0 19.0
// input: 22.0 25.0 28.0 31.0 34.0 37.0 40.0 2.0 5.0 8.0 11.0 14.0 17.0 20.0 23.0 26.0
// input: 29.0 32.0 35.0 38.0 41.0 3.0 6.0 9.0 12.0 15.0 18.0 21.0 24.0 27.0 30.0 33.0
// input: 36.0 39.0 1.0 4.0 7.0 10.0 13.0 16.0 19.0 22.0 25.0 28.0 31.0 34.0 37.0 40.0
// input: 2.0 5.0 8.0 11.0 14.0 17.0 20.0 23.0 26.0 29.0 32.0 35.0 38.0 41.0 3.0 6.0
// input: 9.0 12.0 15.0 18.0 21.0 24.0 27.0 30.0 33.0 36.0 39.0 1.0 4.0 7.0 10.0 13.0
// input: 16.0 19.0 22.0 25.0 28.0 31.0 34.0 37.0 40.0 2.0 5.0 8.0 11.0 14.0 17.0 20.0
// input: 23.0 26.0 29.0 32.0 35.0 38.0 41.0 3.0 6.0 9.0 12.0 15.0 18.0 21.0 24.0 27.0
layout(binding = 1) uniform Source { layout(offset = 64) vec2 late; layout(offset = 20) float early; } source;
layout(binding = 0) buffer Target { layout(offset = 8) float sum; layout(align = 64) vec2 pair; };
layout(push_constant) uniform Push { layout(offset = 16) float zero; };
void main() { sum = source.early + source.late.y + zero; pair = source.late; }
