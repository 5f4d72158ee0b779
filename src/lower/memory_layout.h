#pragma once

#include <cstdint>
#include <optional>

#include "glsl/types/footprints.h"
#include "spirv/enums.h"

namespace gliss::lower {

// Picks one of the SPIR-V types that a GLSL type can be. The default is the plain layout, which
// values have.
struct MemoryLayout {
  // With rules, structs have offsets, arrays have strides, and a bool is a uint.
  std::optional<glsl::MemoryRules> rules;
  // Of a storage image, or of those in an array.
  spirv::ImageFormat format = spirv::ImageFormat::Unknown;
  // Of a texture that is meant for a comparing sampler.
  bool is_depth = false;
  // Set for what lies in a descriptor heap and holds descriptors: the bytes that each takes, or 0
  // for as many as the device says.
  std::optional<uint32_t> descriptor_size;

  friend bool operator==(const MemoryLayout&, const MemoryLayout&) = default;

  // Distinct for distinct layouts outside heaps, and 0 for the plain one.
  uint32_t key() const {
    const uint32_t layout =
        rules ? 1 + 2 * static_cast<uint32_t>(rules->packing) + (rules->row_major ? 1 : 0) : 0;
    return static_cast<uint32_t>(format) << 4U | (is_depth ? 8U : 0U) | layout;
  }
};

}  // namespace gliss::lower
