// SPIR-V's universal limits (section 2.17).
#pragma once

#include <cstdint>

namespace gliss::spirv {

inline constexpr uint32_t kMaxInstructionWords = 0xFFFF;
// Three words of a composite's instruction are its header, its type and its result.
inline constexpr uint32_t kMaxConstituents = kMaxInstructionWords - 3;
inline constexpr uint32_t kMaxIdBound = 4'194'303;
inline constexpr uint32_t kMaxGlobalVariables = 65'535;
inline constexpr uint32_t kMaxLocalVariables = 524'287;
inline constexpr uint32_t kMaxStructMembers = 16'383;
// The specification limits only structs. Counting arrays too bounds every walk over a type.
inline constexpr uint32_t kMaxTypeDepth = 255;

}  // namespace gliss::spirv
