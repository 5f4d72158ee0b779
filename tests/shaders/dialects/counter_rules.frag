#version 450
// args: --dialect=gl -fsyntax-only
layout(binding = 0, offset = 0) uniform atomic_uint first;
layout(binding = 0, offset = 0) uniform atomic_uint second;  // error[counter-overlap]: overlaps another
layout(binding = 99) uniform atomic_uint third;  // error[counter-binding-range]: binding must be less than
struct Holder { atomic_uint counter; };  // error[counter-in-struct]: cannot hold an atomic counter
layout(binding = 9999) uniform sampler2D picture;  // error[binding-past-limit]: the number of units
void main() {}
