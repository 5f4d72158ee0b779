// Follows one component of a vector back through constructions, insertions and shuffles.
#pragma once

#include <cstdint>
#include <span>

#include "passes/optimize/context.h"

namespace gliss::passes {

// A component of a vector, or a scalar.
struct Component {
  static constexpr uint32_t kScalar = UINT32_MAX;

  Value source;
  uint32_t index = kScalar;

  bool is_scalar() const { return index == kScalar; }
  friend bool operator==(Component, Component) = default;
};

// The component of several scalars and vectors laid end to end. Its source is null if there is
// none.
Component pick_component(const ir::Module& module, std::span<const Value> parts, uint32_t index);

// Stops at a scalar, or at a vector that is not just made of others.
Component trace_component(Context& context, Component component);

}  // namespace gliss::passes
