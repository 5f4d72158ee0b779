// Random compute shaders whose results GLSL defines to the bit.
//
// Nothing divides by zero, shifts too far, indexes out of range or reads what was never written.
// Floats hold only small whole numbers, so no rounding or contraction can change one. Each
// invocation works on its own words of the storage buffer at binding 0.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gliss::test {

struct RandomShader {
  std::string text;
  // What the storage buffer starts with.
  std::vector<uint32_t> input;
};

// A seed gives the same shader on every platform.
RandomShader random_shader(uint64_t seed);

}  // namespace gliss::test
