// The numbers that `#version` may have.
#pragma once

#include <algorithm>
#include <cstdint>

#include "gliss/target.h"

namespace gliss::glsl {

constexpr bool is_glsl_version(int number) {
  constexpr int kVersions[] = {110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460};
  return std::ranges::count(kVersions, number) != 0;
}

constexpr bool is_essl_version(int number) {
  constexpr int kVersions[] = {100, 300, 310, 320};
  return std::ranges::count(kVersions, number) != 0;
}

// The 3 of SPIR-V 1.3, which a module's header holds in its second byte.
constexpr uint32_t minor_version(SpirvVersion version) {
  return static_cast<uint32_t>(version) >> 8U & 0xFFU;
}

}  // namespace gliss::glsl
