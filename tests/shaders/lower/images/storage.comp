#version 450
// expect: 6.0 50.0 4 4 0 3 10
layout(binding = 0) buffer Data { float loaded; float reloaded; ivec2 size; uint first; uint second; uint total; };
layout(binding = 4, rgba32f) uniform coherent image2D pixels;
layout(binding = 5, r32ui) uniform coherent restrict uimage2D counts;

ivec2 size_of(coherent writeonly uimage2D image) { return imageSize(image); }

void main() {
  loaded = imageLoad(pixels, ivec2(2, 1)).z;
  imageStore(pixels, ivec2(0), vec4(50));
  memoryBarrierImage();
  reloaded = imageLoad(pixels, ivec2(0)).w;
  size = size_of(counts);
  first = imageAtomicAdd(counts, ivec2(3), 3);
  second = imageAtomicMax(counts, ivec2(3), 10);
  total = imageLoad(counts, ivec2(3)).x;
}
