#pragma once

#include <cstdint>

namespace gliss {

// The third word of each module. Khronos has given this compiler no generator number, and 0 is
// allowed for such tools.
inline constexpr uint32_t kGeneratorWord = 0;

}  // namespace gliss
