#version 450
// Amplifies the result, and keeps it in range.

#include "signal.glsl"

void main() {
  const uint index = gl_GlobalInvocationID.x;
  if (index < count) {
    result[index] = clamp(result[index] * gain, range.x, range.y);
  }
}
