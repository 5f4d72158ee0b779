#include "passes/link/varyings.h"

#include "ir/decorations.h"
#include "ir/usage.h"
#include "passes/link/location_counter.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;
using spirv::StorageClass;

bool is_arrayed(const StageModule& stage, Value variable, StorageClass storage) {
  const ir::Module& module = stage.module;
  const bool is_input = storage == StorageClass::Input;
  if (!ir::is_array(module, ir::stored_type(module, variable)) ||
      module.has_decoration(variable, Decoration::Patch)) {
    return false;
  }
  switch (stage.stage) {
    case Stage::TessControl:
      return true;
    case Stage::TessEvaluation:
    case Stage::Geometry:
      return is_input;
    case Stage::Mesh:
      return !is_input;
    default:
      return module.has_decoration(variable, Decoration::PerVertexKHR);
  }
}

std::string_view matching_name(const StageModule& stage, Value variable, Value element) {
  const ir::Module& module = stage.module;
  const std::string_view name =
      module.name(module.has_decoration(element, Decoration::Block) ? element : variable);
  if (stage.stage == Stage::Fragment && name == "gl_Color") {
    return "gl_FrontColor";
  }
  if (stage.stage == Stage::Fragment && name == "gl_SecondaryColor") {
    return "gl_FrontSecondaryColor";
  }
  return name;
}

}  // namespace

std::vector<Varying> varyings_of(const StageModule& stage, StorageClass storage) {
  const ir::Module& module = stage.module;
  IdMap<ir::Instruction, uint8_t> is_used;
  for (const Value variable : ir::used_variables(module, module.entry_points.front().function)) {
    is_used[variable] = 1;
  }
  LocationCounter counter(module);
  std::vector<Varying> varyings;
  for (const Value variable : variables_in(module, storage)) {
    const Value stored = ir::stored_type(module, variable);
    const Value element = ir::without_arrays(module, stored);
    const uint32_t members =
        module.op(element) == Op::TypeStruct ? module[element].operand_count() : 0;
    if (ir::built_in(module, variable) || (members != 0 && ir::built_in(module, {element, 0}))) {
      continue;
    }
    Varying& varying =
        varyings.emplace_back(Varying{variable, matching_name(stage, variable, element)});
    varying.is_arrayed = is_arrayed(stage, variable, storage);
    varying.is_used = is_used.get(variable) != 0;
    varying.location_count =
        counter.count(varying.is_arrayed ? ir::element_type(module, stored) : stored);
    if (const auto location = module.decoration_value(variable, Decoration::Location)) {
      varying.ranges.push_back({*location, varying.location_count});
    }
    for (uint32_t member = 0; member < members; ++member) {
      if (const auto location = module.decoration_value({element, member}, Decoration::Location)) {
        varying.ranges.push_back({*location, counter.count(module[element].operand(member))});
      }
    }
  }
  return varyings;
}

}  // namespace gliss::passes
