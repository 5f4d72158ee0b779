#include "glsl/builtins/functions.h"

#include <iterator>

#include "glsl/builtins/functions/tables.h"

namespace gliss::glsl {
namespace {

constexpr FunctionTable (*kTables[])() = {
    math_functions,        packing_functions,     texture_functions, image_functions,
    memory_functions,      subgroup_functions,    stage_functions,   ray_functions,
    cooperative_functions, small_float_functions,
};

constexpr uint32_t kRowsPerTable = 1U << 12U;

BuiltinRow number_of(uint32_t table, const BuiltinFunction& function) {
  return table * kRowsPerTable + static_cast<uint32_t>(&function - kTables[table]().rows.data());
}

}  // namespace

const BuiltinFunction& builtin_function(BuiltinRow row) {
  return kTables[row / kRowsPerTable]().rows[row % kRowsPerTable];
}

void find_builtin_functions(std::string_view name, uint32_t hash, std::vector<BuiltinRow>& rows) {
  for (uint32_t table = 0; table < std::size(kTables); ++table) {
    for (const BuiltinFunction& function : kTables[table]().find(name, hash)) {
      rows.push_back(number_of(table, function));
    }
  }
}

std::vector<BuiltinRow> all_builtin_functions() {
  std::vector<BuiltinRow> rows;
  for (uint32_t table = 0; table < std::size(kTables); ++table) {
    for (const BuiltinFunction& function : kTables[table]().rows) {
      rows.push_back(number_of(table, function));
    }
  }
  return rows;
}

Role argument_role(const Signature& signature, size_t index, const Type& first) {
  const size_t image_arguments = image_argument_count(first);
  if (index > 0 && index < image_arguments) {
    return Role::In;
  }
  const size_t parameter = index == 0 ? 0 : index + 1 - image_arguments;
  return parameter < signature.count ? signature.parameters[parameter].role : Role::In;
}

}  // namespace gliss::glsl
