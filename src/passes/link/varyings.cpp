#include "passes/link/varyings.h"

#include <algorithm>

#include "ir/decorations.h"
#include "ir/usage.h"
#include "layout/packing.h"
#include "passes/variable_edits.h"
#include "reflect/defaults.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;
using spirv::StorageClass;

class LocationCounter {
 public:
  explicit LocationCounter(const ir::Module& module) : module_(module), defaults_(module) {}

  // NOLINTNEXTLINE(misc-no-recursion): the checker limits how deeply types nest.
  uint64_t count(Value type) {
    if (counts_.get(type) != 0) {
      return counts_.get(type);
    }
    const Op op = module_.op(type);
    uint64_t total = 0;
    if (op == Op::TypeStruct) {
      for (const Value member : module_[type].operands()) {
        total += count(member);
      }
    } else if (op == Op::TypeArray) {
      total = defaults_.word(module_[type].operand(1)) * count(ir::element_type(module_, type));
    } else if (op == Op::TypeMatrix) {
      total = *ir::part_count(module_, type) * count(ir::element_type(module_, type));
    } else {
      const ScalarType scalar = ir::scalar_type_of(module_, type).value_or(ScalarType::Float);
      total = layout::vector_locations(bit_width(scalar) / 8, ir::component_count(module_, type));
    }
    return counts_[type] = std::min<uint64_t>(total, INT32_MAX);
  }

 private:
  const ir::Module& module_;
  reflection::Defaults defaults_;
  IdMap<ir::Instruction, uint64_t> counts_;
};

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
