// Where GLSL types lie in memory, in locations and in transform feedback buffers.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "glsl/types/types.h"
#include "layout/packing.h"

namespace gliss::glsl {

struct MemoryRules {
  layout::Packing packing = layout::Packing::Std140;
  bool row_major = false;

  friend bool operator==(MemoryRules, MemoryRules) = default;
};

// Remembers what it has measured, so ask only about structs whose members are final.
// Specialised lengths count at their defaults, and unsized arrays as empty.
class Footprints {
 public:
  // With `hlsl_offsets`, a vector in a block needs only to stay within 16 bytes.
  Footprints(const Types& types, bool hlsl_offsets) : types_(&types), hlsl_offsets_(hlsl_offsets) {}

  layout::Footprint of(TypeId type, MemoryRules rules);
  uint64_t array_stride(TypeId array, MemoryRules rules);
  // Of a matrix or an array of them.
  uint32_t matrix_stride(TypeId type, MemoryRules rules) const;

  // Honours `offset`, `align` and the members' own matrix orders.
  std::vector<uint64_t> member_offsets(StructId structure, MemoryRules rules);
  // The rules inside `member`, whose struct is laid out by `outer`.
  MemoryRules rules_of(const Member& member, MemoryRules outer) const;

  // What a reference to the block promises of its address.
  uint32_t reference_alignment(StructId block) const;
  // GL_EXT_buffer_reference2: the size of the block, rounded up to its alignment.
  uint64_t reference_stride(TypeId reference);

  // Locations taken as an input or output.
  uint64_t locations(TypeId type);
  layout::Footprint in_transform_feedback(TypeId type);

 private:
  layout::Footprint place_members(StructId structure, MemoryRules rules,
                                  std::vector<uint64_t>* offsets);
  layout::Footprint matrix_line(const Type& matrix, MemoryRules rules) const;

  const Types* types_;
  bool hlsl_offsets_;
  std::unordered_map<uint64_t, layout::Footprint> struct_footprints_;
  IdMap<Struct, uint64_t> struct_locations_;
  IdMap<Struct, layout::Footprint> struct_captures_;
};

}  // namespace gliss::glsl
