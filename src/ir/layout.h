// The one place that measures the IR's types: in elements, in bytes and in locations.
//
// An array whose length is specialised counts at its default. Where that cannot be worked out, the
// answer is nullopt. Answers saturate at layout::kSaturatedSize, and are remembered, so make a new
// Layouts after changing a type or a constant.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "ir/constants.h"
#include "layout/packing.h"

namespace gliss::ir {

class Layouts {
 public:
  using Size = std::optional<uint64_t>;

  explicit Layouts(Module& module) : module_(module), defaults_(module) {}

  Defaults& defaults() { return defaults_; }

  // --- Elements

  // The components, columns or elements of a type. A run-time array has 0.
  Size length(Value type);
  // The product of the lengths of all of a type's array dimensions, with 1 for a run-time one.
  Size element_count(Value type);

  // --- Bytes, by the offsets and strides that the module has

  // From the start to the end of what lies last. Types with no size in memory have 0.
  Size size(Value type);
  // The same for a member, which may be a matrix with a stride.
  Size member_size(Value structure, uint32_t member);

  // --- Bytes, by a packing rule, for a type that has no offsets yet. Matrices are column-major.

  struct Placement {
    std::vector<uint64_t> offsets;
    layout::Footprint footprint;
  };

  std::optional<layout::Footprint> footprint(Value type, layout::Packing packing);
  std::optional<Placement> place_members(std::span<const Value> members, layout::Packing packing);

  // --- Locations

  // As an input or output (Vulkan, "Location and Component Assignment").
  Size locations(Value type);
  // The same for a member, without the array that it has if it is per view.
  Size member_locations(Value structure, uint32_t member);
  // A bit for each component that the type takes in the location that is `offset` past its first.
  uint32_t components(Value type, uint64_t offset);
  // As an OpenGL uniform, which takes one for each innermost member or element.
  Size uniform_locations(Value type);

 private:
  enum class Measure : uint8_t { Size, Locations, UniformLocations };

  // A struct may hold another many times over, so without this the walks could be exponential.
  template <typename Walk>
  Size remembered(Measure measure, Value structure, const Walk& walk);

  Module& module_;
  Defaults defaults_;
  std::map<std::pair<Measure, uint32_t>, Size> struct_sizes_;
  std::map<std::pair<layout::Packing, uint32_t>, std::optional<layout::Footprint>> footprints_;
};

}  // namespace gliss::ir
