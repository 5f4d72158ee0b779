#version 450
layout(location = 0) out float a[];  // error[location-overlap]: location 1 is already used
layout(location = 1) out float b;
out float a[3];
void main() {}
