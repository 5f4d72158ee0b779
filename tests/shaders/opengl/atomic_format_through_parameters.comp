#version 430
// args: --dialect=gl
layout(local_size_x = 1) in;
layout(r32ui) uniform uimage2D whole;
layout(rg16ui) uniform uimage2D halves;
void count(uimage2D image) { imageAtomicOr(image, ivec2(1), 2u); }
void hand_on(uimage2D image) { count(image); }
void main() {
  hand_on(whole);
  hand_on(halves);  // error[atomic-image-format]: must be 'r32ui'
}
