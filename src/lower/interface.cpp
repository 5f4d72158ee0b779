#include "lower/interface.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/dialects.h"
#include "glsl/builtins/state.h"
#include "glsl/builtins/variables.h"
#include "glsl/tree/interface.h"
#include "glsl/tree/usage.h"
#include "ir/layout.h"
#include "ir/views.h"

namespace gliss::lower {
namespace {

using glsl::Storage;

InterfaceRole role_of_variable(const Context& context, Name name) {
  const std::string_view text = context.shader.names[name];
  const uint32_t hash = context.shader.names.hash(name);
  for (const glsl::BuiltinVariable& row : glsl::find_builtin_variables(text, hash)) {
    if (row.availability.stages.has(context.stage())) {
      return row.role;
    }
  }
  const glsl::StateUniform* uniform = glsl::find_state_uniform(text, hash);
  return uniform != nullptr ? uniform->role : InterfaceRole::None;
}

InterfaceRole role_of_member(std::string_view name) {
  for (const glsl::BuiltinVariable& row : glsl::builtin_block_members()) {
    if (row.name.view() == name) {
      return row.role;
    }
  }
  return InterfaceRole::None;
}

// Empty unless SPIR-V lacks one of them.
std::vector<ir::InterfaceMember> legacy_members(const Context& context, TypeId block) {
  const std::span<const glsl::Member> members = context.types.members(block);
  const auto is_in_spirv = [&](const glsl::Member& member) {
    return context.types[member.qualifiers.layout].builtin.has_value();
  };
  std::vector<ir::InterfaceMember> described;
  if (!std::ranges::all_of(members, is_in_spirv)) {
    for (const glsl::Member& member : members) {
      const std::string_view name = context.shader.names[member.name];
      described.push_back({std::string(name), role_of_member(name)});
    }
  }
  return described;
}

ir::InterfaceVariable describe_variable(const Context& context, glsl::VariableId id) {
  const glsl::Variable& variable = context.shader[id];
  const TypeId element = context.types.without_arrays(variable.type);
  const bool is_block = context.types.is_block(element);
  ir::InterfaceVariable record = {
      .name = std::string(context.shader.names[glsl::interface_name(context.shader, id)]),
      .resource = glsl::resource_kind(context.shader, id),
      .span = variable.span,
      .is_per_vertex = glsl::is_arrayed_io(context.stage(), variable.qualifiers),
      .is_per_view = variable.qualifiers.has(glsl::Qualifier::PerView) && !is_block};
  if (variable.is_builtin && is_block) {
    record.members = legacy_members(context, element);
  } else if (variable.is_builtin) {
    record.role = role_of_variable(context, variable.name);
  }
  for (const glsl::Subroutine& each : context.shader.subroutines.choices_of(id)) {
    record.subroutines.push_back(
        {std::string(context.shader.names[context.shader[each.function].name]), *each.index});
  }
  return record;
}

// Recurses as deeply as types nest, which the checker limits.
void name_members(Context& context, TypeId type, Value lowered) {
  ir::Module& module = context.module;
  const std::span<const glsl::Member> members =
      context.types.members(context.types.without_arrays(type));
  const Value structure = ir::without_arrays(module, lowered);
  if (members.empty() || module.op(structure) != Op::TypeStruct ||
      module.interface.member_names.contains(structure.index)) {
    return;
  }
  std::vector<std::string>& names = module.interface.member_names[structure.index];
  for (uint32_t index = 0; index < members.size(); ++index) {
    names.emplace_back(context.shader.names[members[index].name]);
    name_members(context, members[index].type, ir::StructType(module, structure).member(index));
  }
}

// Null if the module does not declare the variable.
Value declaration_of(const Context& context, glsl::VariableId id) {
  const Value base = context.lvalues[context.variable_lvalues.get(id)].base;
  return context.module.op(base) == Op::Variable ? base : Value{};
}

void assert_same_member_sizes(Context& context, ir::Layouts& layouts, TypeId type, Value lowered,
                              glsl::MemoryRules outer) {
  const std::span<const glsl::Member> members = context.types.members(type);
  for (uint32_t index = 0; index < members.size(); ++index) {
    const glsl::MemoryRules rules = context.footprints.rules_of(members[index], outer);
    const layout::Footprint footprint = context.footprints.of(members[index].type, rules);
    // They differ only in whether the padding after the last element or member counts.
    [[maybe_unused]] const uint64_t padded = layout::align_up(footprint.size, footprint.alignment);
    [[maybe_unused]] const ir::Layouts::Size size = layouts.member_size(lowered, index);
    assert(!size || footprint.size >= UINT32_MAX ||
           layout::align_up(*size, footprint.alignment) == padded);
  }
}

}  // namespace

void describe_interface(Context& context) {
  const std::vector<bool> is_live = glsl::live_variables(context.shader);
  const std::vector<glsl::VariableId>& globals = context.shader.globals;
  for (uint32_t position = 0; position < globals.size(); ++position) {
    const glsl::VariableId id = globals[position];
    const Value variable = declaration_of(context, id);
    // Two names of one built-in share a variable.
    if (variable && context.shader[id].qualifiers.storage != Storage::Global &&
        context.module.interface.find(variable) == nullptr) {
      ir::InterfaceVariable record = describe_variable(context, id);
      record.variable = variable;
      record.position = position;
      record.is_statically_used = is_live[id.index];
      context.module.interface.add(std::move(record));
      if (is_for_opengl(context.options.dialect) &&
          context.shader[id].qualifiers.storage == Storage::Out) {
        name_members(context, context.shader[id].type, ir::stored_type(context.module, variable));
      }
    }
  }
}

void assert_same_sizes(Context& context) {
  const ir::Module& module = context.module;
  ir::Layouts layouts(context.module);
  for (const ir::InterfaceVariable& record : module.interface.records()) {
    const glsl::VariableId id = context.shader.globals[record.position];
    const glsl::Variable& variable = context.shader[id];
    const TypeId element = context.types.without_arrays(variable.type);
    const Value lowered = ir::stored_type(module, record.variable);
    const auto& rules = context.lvalues[context.variable_lvalues.get(id)].memory_layout.rules;
    if (variable.is_builtin || context.types[variable.type].has(glsl::Trait::Unfoldable)) {
      continue;
    }
    if (rules && context.types.is_block(element)) {
      assert_same_member_sizes(context, layouts, element, ir::without_arrays(module, lowered),
                               *rules);
    } else if (variable.qualifiers.storage == Storage::In ||
               variable.qualifiers.storage == Storage::Out) {
      // The tree counts the arrays for views in a block's members, and leaves it to its callers.
      [[maybe_unused]] const bool has_views =
          std::ranges::any_of(context.types.members(element), [](const glsl::Member& member) {
            return member.qualifiers.has(glsl::Qualifier::PerView);
          });
      [[maybe_unused]] const ir::Layouts::Size count = layouts.locations(lowered);
      assert(has_views || !count || *count == context.footprints.locations(variable.type));
    }
  }
}

}  // namespace gliss::lower
