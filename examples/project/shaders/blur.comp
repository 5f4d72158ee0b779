#version 450
// Averages each sample with the RADIUS samples on either side. With WRAP, the signal is a ring.

#include "signal.glsl"

layout(binding = 1) readonly buffer Source { float source[]; };

float sample_at(int index) {
#ifdef WRAP
  return source[uint(index + RADIUS * int(count)) % count];
#else
  return source[clamp(index, 0, int(count) - 1)];
#endif
}

void main() {
  const uint index = gl_GlobalInvocationID.x;
  if (index < count) {
    float sum = 0.0;
    for (int offset = -RADIUS; offset <= RADIUS; ++offset) {
      sum += sample_at(int(index) + offset);
    }
    result[index] = sum / float(2 * RADIUS + 1);
  }
}
