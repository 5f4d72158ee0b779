#include "passes/link/varyings.h"

#include "ir/decorations.h"
#include "ir/layout.h"
#include "ir/usage.h"
#include "ir/views.h"

namespace gliss::passes {
namespace {

using ir::Op;
using ir::Value;
using spirv::Decoration;

uint32_t member_count_of(const ir::Module& module, Value type) {
  return module.op(type) == Op::TypeStruct ? ir::StructType(module, type).member_count() : 0;
}

bool is_builtin(const ir::Module& module, Value variable) {
  const Value element = ir::without_arrays(module, ir::stored_type(module, variable));
  return ir::built_in(module, variable) ||
         (member_count_of(module, element) != 0 && ir::built_in(module, {element, 0}));
}

IdMap<ir::Instruction, uint8_t> variables_in_use(const ir::Module& module) {
  IdMap<ir::Instruction, uint8_t> is_used;
  for (const ir::EntryPoint& entry : module.entry_points) {
    for (const Value variable : ir::used_variables(module, entry.function)) {
      is_used[variable] = 1;
    }
  }
  return is_used;
}

}  // namespace

// The two colours have other names in a fragment shader than in the stages that write them.
std::string_view Varying::link_name() const {
  switch (source->role) {
    case InterfaceRole::FrontColor:
      return "gl_FrontColor";
    case InterfaceRole::FrontSecondaryColor:
      return "gl_FrontSecondaryColor";
    default:
      return source->name;
  }
}

std::vector<Varying> varyings_of(const Program& program, StageModule& stage,
                                 spirv::StorageClass storage) {
  ir::Module& module = stage.module;
  const IdMap<ir::Instruction, uint8_t> is_used = variables_in_use(module);
  ir::Layouts layouts(module);
  std::vector<Varying> varyings;
  for (const ir::InterfaceVariable& source : module.interface.records()) {
    const Value variable = source.variable;
    if (module.op(variable) != Op::Variable ||
        ir::Variable(module, variable).storage() != storage || is_builtin(module, variable)) {
      continue;
    }
    const Value type = ir::located_type(module, source);
    const ir::Layouts::Size count = layouts.locations(type);
    if (!count) {
      program.diagnostics(stage).fatal(source.span, "no-room-for-location"_diag,
                                       "how many locations '{}' takes is not known before it runs",
                                       source.name);
    }
    Varying& varying =
        varyings.emplace_back(Varying{variable, &source, is_used.get(variable) != 0, type, *count});
    if (const auto location = module.decoration_value(variable, Decoration::Location)) {
      varying.ranges.push_back({*location, *count});
    }
    const Value element = ir::without_arrays(module, type);
    for (uint32_t member = 0; member < member_count_of(module, element); ++member) {
      if (const auto location = module.decoration_value({element, member}, Decoration::Location)) {
        varying.ranges.push_back({*location, *layouts.member_locations(element, member)});
      }
    }
  }
  return varyings;
}

NumberSpace locations_taken_by(std::span<const Varying> varyings) {
  NumberSpace space;
  for (const Varying& varying : varyings) {
    for (const NumberRange range : varying.ranges) {
      space.take(range);
    }
  }
  return space;
}

}  // namespace gliss::passes
