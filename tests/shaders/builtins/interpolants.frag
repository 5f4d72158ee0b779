#version 320 es
precision highp float;
struct Pair { float first, second; };
layout(location = 0) in vec4 whole;
layout(location = 1) in Pair pair;
layout(location = 3) in Block { vec2 member[2]; } block;
void main() {
  vec4 copy = interpolateAtCentroid(whole);
  interpolateAtSample(block.member[1], 0);
  interpolateAtCentroid(copy);        // error[interpolant-not-input]: needs a shader input
  interpolateAtCentroid(whole + 1.0); // error[interpolant-not-input]: needs a shader input
  interpolateAtCentroid(whole.xy);    // error[feature-unavailable]: a swizzled interpolant
  interpolateAtCentroid(pair.first);  // error[interpolant-in-struct]: a member of a struct
}
