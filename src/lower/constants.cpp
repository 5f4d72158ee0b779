#include "lower/constants.h"

#include <array>
#include <utility>

#include "lower/composites.h"
#include "lower/debug/source_info.h"
#include "lower/decorations.h"
#include "lower/expressions.h"
#include "lower/types.h"

namespace gliss::lower {
namespace {

using glsl::Constness;
using glsl::TypeKind;

Value folded_constant(Context& context, ExprId id) {
  const glsl::Expr& expr = context.shader[id];
  const std::span<const eval::Lane> lanes = context.shader.lanes(id);
  if (context.types[expr.type].is_scalar_or_vector()) {
    return constant_from_lanes(context, expr.type, lanes);
  }
  Value& known = context.aggregate_constants[uint64_t{expr.type.index} << 32U | expr.first_lane];
  if (!known) {
    known = constant_from_lanes(context, expr.type, lanes);
  }
  return known;
}

Value specialized_constant(Context& context, ExprId id) {
  Value& known = context.specialized_exprs[id.index];
  if (!known) {
    const bool was_in_constant = std::exchange(context.is_in_constant, true);
    known = context.recursion.descend([&] { return lower_operation(context, id); });
    context.is_in_constant = was_in_constant;
  }
  return known;
}

void define_specialized_variable(Context& context, glsl::VariableId id) {
  const glsl::Variable& variable = context.shader[id];
  const glsl::Layout& layout = context.shader.layout_of(id);
  const Value value = layout.constant_id
                          ? context.builder.spec_constant(
                                context.types[variable.type].scalar,
                                context.shader.lanes(variable.initializer)[0], *layout.constant_id)
                          : lower_constant(context, variable.initializer);
  if (ir::is_spec_constant(context.module.op(value)) && context.module.name(value).empty()) {
    set_name(context, value, variable.name);
    add_spelled_decorations(context, value, layout);
  }
  context.specialized_variables[id] = value;
}

}  // namespace

Value constant_from_lanes(Context& context, TypeId type, std::span<const eval::Lane> lanes) {
  const glsl::Type& shape = context.types[type];
  if (shape.is(TypeKind::Scalar)) {
    return context.builder.constant(shape.scalar, lanes[0]);
  }
  SmallVector<Value, 16> parts;
  const auto add_part = [&](TypeId part) {
    const uint32_t count = context.types[part].lane_count;
    parts.push_back(constant_from_lanes(context, part, lanes.first(count)));
    lanes = lanes.subspan(count);
  };
  if (shape.is(TypeKind::Struct)) {
    for (const glsl::Member& member : context.types.members(type)) {
      add_part(member.type);
    }
  } else {
    const uint32_t count = context.types.part_count(type);
    for (uint32_t index = 0; index < count; ++index) {
      add_part(shape.element);
    }
  }
  return compose(context, lower_type(context, type), parts);
}

Value lower_constant(Context& context, ExprId id) {
  const glsl::Expr& expr = context.shader[id];
  switch (expr.kind) {
    case glsl::ExprKind::Constant:
      return folded_constant(context, id);
    case glsl::ExprKind::Zero:
      return context.builder.null_constant(lower_type(context, expr.type));
    case glsl::ExprKind::String:
      return context.module.string(context.shader.names[expr.text()]);
    case glsl::ExprKind::Variable:
      return specialized_variable(context, expr.variable());
    case glsl::ExprKind::WorkgroupSize:
      return workgroup_size_constant(context);
    default:
      return specialized_constant(context, id);
  }
}

Value uniform_constant(Context& context, Value type, eval::Lane lane) {
  const ScalarType scalar = *ir::scalar_type_of(context.module, type);
  return splat(context, context.builder.constant(scalar, lane), type);
}

// Each may be defined by earlier ones, in a chain of any length. Defining them in order keeps the
// recursion shallow, and the writer drops those that nothing uses.
Value specialized_variable(Context& context, glsl::VariableId variable) {
  while (context.next_specialized_variable < variable.index) {
    const glsl::VariableId earlier{context.next_specialized_variable++};
    if (context.shader[earlier].constness == Constness::Specialized &&
        !context.specialized_variables.get(earlier)) {
      define_specialized_variable(context, earlier);
    }
  }
  if (!context.specialized_variables.get(variable)) {
    define_specialized_variable(context, variable);
  }
  return context.specialized_variables.get(variable);
}

Value workgroup_size_constant(Context& context) {
  if (context.workgroup_size) {
    return context.workgroup_size;
  }
  const glsl::WorkgroupSize& workgroup = context.shader.workgroup;
  ir::Builder& builder = context.builder;
  std::array<Value, 3> sizes;
  for (size_t axis = 0; axis < sizes.size(); ++axis) {
    const std::optional<uint32_t> id = workgroup.constant_id[axis];
    sizes[axis] = id ? builder.spec_constant(ScalarType::Uint, workgroup.size[axis], *id)
                     : builder.uint_constant(workgroup.size[axis]);
  }
  context.workgroup_size =
      builder.composite_constant(builder.vector_type(ScalarType::Uint, 3), sizes);
  return context.workgroup_size;
}

}  // namespace gliss::lower
