#version 450
// args: --dialect=gl
layout(binding = 0) uniform float plain;  // error[binding-not-descriptor]: 'binding'
layout(binding = 1000) uniform sampler2D far;  // error[binding-past-limit]: units
void main() {}
