#include "lower/invert_y.h"

#include <optional>

#include "lower/variables.h"

namespace gliss::lower {
namespace {

bool is_position(const Context& context, const glsl::Qualifiers& qualifiers) {
  return context.types[qualifiers.layout].builtin == spirv::BuiltIn::Position;
}

// Absent if no lowered code touches it.
std::optional<Place> find_position(Context& context) {
  for (const glsl::VariableId id : context.shader.globals) {
    const glsl::Variable& variable = context.shader[id];
    if (variable.qualifiers.storage != glsl::Storage::Out || !context.variable_places.get(id)) {
      continue;
    }
    if (is_position(context, variable.qualifiers)) {
      return variable_place(context, id);
    }
    if (context.types.is_block(variable.type)) {
      const std::span<const glsl::Member> members = context.types.members(variable.type);
      for (uint32_t index = 0; index < members.size(); ++index) {
        if (is_position(context, members[index].qualifiers)) {
          return member_of(context, variable_place(context, id), index);
        }
      }
    }
  }
  return std::nullopt;
}

void negate_before(Context& context, const Place& y, Value instruction) {
  context.builder.move_before(instruction);
  const Value value = load(context, y);
  store(context, y, context.emit(Op::FNegate, context.module.type_of(value), {value}));
}

}  // namespace

void invert_position_y(Context& context, Value entry_point) {
  const Stage stage = context.stage();
  if (stage != Stage::Vertex && stage != Stage::TessEvaluation && stage != Stage::Geometry) {
    return;
  }
  const std::optional<Place> position = find_position(context);
  if (!position) {
    return;
  }
  const Place y = part_of(context, *position, 1);
  const ir::Module& module = context.module;
  for (const Value function : module.functions()) {
    for (const Value block : module.blocks(function)) {
      for (const Value instruction : module.instructions(block)) {
        const Op op = module.op(instruction);
        if (op == Op::EmitVertex || op == Op::EmitStreamVertex) {
          negate_before(context, y, instruction);
          negate_before(context, y, module[instruction].next);
        } else if (op == Op::Return && function == entry_point && stage != Stage::Geometry) {
          negate_before(context, y, instruction);
        }
      }
    }
  }
}

}  // namespace gliss::lower
