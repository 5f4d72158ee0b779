// The decoration that is in effect on a variable or a part of one, wherever it was written.
// Decoration groups need no care: the reader has applied them to their targets.
#pragma once

#include <cstdint>
#include <optional>

#include "ir/module.h"

namespace gliss::ir {

// The value (0 for a decoration without one) on the variable, or else on the struct that it holds,
// through any arrays.
std::optional<uint32_t> effective_decoration(const Module& module, Value variable,
                                             spirv::Decoration decoration);

// The same for a member of that struct: its own, or else the variable's. Offset, Location and
// Component tell members apart, so they are never inherited.
std::optional<uint32_t> effective_decoration(const Module& module, Value variable, uint32_t member,
                                             spirv::Decoration decoration);

// Whether the decoration is on the variable that `pointer` is derived from by access chains, on any
// member along the way, or on a member of the struct that it ends at.
bool access_has_decoration(const Module& module, Value pointer, spirv::Decoration decoration);

inline std::optional<spirv::BuiltIn> built_in(const Module& module, Subject subject) {
  const std::optional<uint32_t> value =
      module.decoration_value(subject, spirv::Decoration::BuiltIn);
  return value ? std::optional(static_cast<spirv::BuiltIn>(*value)) : std::nullopt;
}

}  // namespace gliss::ir
