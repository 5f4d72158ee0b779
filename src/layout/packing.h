// The std140, std430 and scalar rules (OpenGL 4.6 section 7.6.2.2, GL_EXT_scalar_block_layout).
//
// Sizes are 64-bit and saturate, so that a caller can reject a type that is too large.
#pragma once

#include <cstdint>

namespace gliss::layout {

enum class Packing : uint8_t { Std140, Std430, Scalar };

inline constexpr uint64_t kSaturatedSize = uint64_t{1} << 40;

struct Footprint {
  uint64_t size = 0;
  uint32_t alignment = 1;
};

constexpr uint64_t align_up(uint64_t offset, uint64_t alignment) {
  return (offset + alignment - 1) / alignment * alignment;
}

// Of an atomic counter.
inline constexpr uint32_t kCounterBytes = 4;

// HLSL, and Vulkan's relaxed layout, align a vector only to its scalars as long as this is false.
inline constexpr uint32_t kRegisterBytes = 16;
constexpr bool straddles_register(uint64_t offset, uint64_t size) {
  return offset % kRegisterBytes != 0 && offset % kRegisterBytes + size > kRegisterBytes;
}

// A scalar is a vector of one lane.
Footprint vector_footprint(Packing packing, uint32_t scalar_bytes, uint32_t lanes);

// A matrix is an array of its columns, or of its rows if it is row-major.
uint64_t array_stride(Packing packing, Footprint element);
Footprint array_footprint(Packing packing, Footprint element, uint64_t length);

// `members` has the end of the last member and the largest alignment of any.
Footprint struct_footprint(Packing packing, Footprint members);

// How many locations a vector takes as an input or output (GLSL 4.60 section 4.4.1).
constexpr uint32_t vector_locations(uint32_t scalar_bytes, uint32_t lanes) {
  return scalar_bytes == 8 && lanes > 2 ? 2 : 1;
}

}  // namespace gliss::layout
