#version 450
layout(location = 0) in vec2 first;
layout(location = 0, component = 1) in float second;  // error[location-overlap]: location 0 is already used
layout(location = 0, component = 2) flat in int third;  // error[location-alias-mismatch]: share location 0
layout(location = 4096) in float far;  // error[location-past-limit]: is past the last one
void main() {}
