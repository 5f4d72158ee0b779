// The table of `gl_*` constants.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "base/scalar_type.h"
#include "base/static_table.h"
#include "gliss/limits.h"
#include "glsl/availability/availability.h"

namespace gliss::glsl {

struct BuiltinConstant {
  InlineText<55> name;
  Availability availability;
  ScalarType scalar = ScalarType::Int;
  int32_t value = 0;
  // Gives the value instead. Further lanes take the limits that follow this one.
  std::optional<Limit> limit;
  uint8_t lanes = 1;
};

// Null if no version or extension has it.
const BuiltinConstant* find_builtin_constant(std::string_view name, uint32_t hash);
std::span<const BuiltinConstant> all_builtin_constants();

}  // namespace gliss::glsl
