#version 450
// Storage images are read, written and ordered by barriers.
layout(local_size_x = 4, local_size_y = 4) in;
layout(binding = 0) buffer Data { uint results[]; };
layout(binding = 4, rgba32f) uniform image2D ramp;
layout(binding = 5, r32ui) uniform coherent uimage2D counts;
void main() {
  ivec2 at = ivec2(gl_LocalInvocationID.xy);
  imageStore(counts, at.yx, uvec4(imageLoad(ramp, at).z + imageSize(ramp).x));
  memoryBarrierImage();
  barrier();
  results[gl_LocalInvocationIndex] = imageLoad(counts, at).x;
}
