// The tables of built-in functions.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/static_table.h"
#include "glsl/builtins/functions.h"

namespace gliss::glsl {

struct FunctionTable {
  std::span<const BuiltinFunction> rows;
  std::span<const BuiltinFunction> (*find)(std::string_view name, uint32_t hash);
};

template <const auto& Rows>
FunctionTable indexed_table() {
  static constexpr NameIndex kIndex(Rows);
  return {Rows, [](std::string_view name, uint32_t hash) { return kIndex.find(Rows, name, hash); }};
}

FunctionTable math_functions();
FunctionTable packing_functions();
FunctionTable texture_functions();
FunctionTable image_functions();
FunctionTable memory_functions();
FunctionTable subgroup_functions();
FunctionTable stage_functions();
FunctionTable ray_functions();
FunctionTable cooperative_functions();
FunctionTable small_float_functions();

}  // namespace gliss::glsl
