// The decoration that is in effect on a variable or a part of one, wherever it was written.
// Decoration groups need no care: the reader has applied them to their targets.
#pragma once

#include <cstdint>
#include <optional>

#include "ir/module.h"

namespace gliss::ir {

// Whether the decoration is on the variable that `pointer` is derived from by access chains, on any
// member along the way, or on a member of the struct that it ends at.
bool access_has_decoration(const Module& module, Value pointer, spirv::Decoration decoration);

inline std::optional<spirv::BuiltIn> built_in(const Module& module, Subject subject) {
  const std::optional<uint32_t> value =
      module.decoration_value(subject, spirv::Decoration::BuiltIn);
  return value ? std::optional(static_cast<spirv::BuiltIn>(*value)) : std::nullopt;
}

}  // namespace gliss::ir
