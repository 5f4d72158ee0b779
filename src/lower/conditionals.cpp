#include "lower/conditionals.h"

#include "lower/composites.h"
#include "lower/expressions.h"
#include "lower/nesting.h"
#include "lower/select_chains.h"
#include "lower/types.h"

namespace gliss::lower {
namespace {

using glsl::ExprKind;
using glsl::Operator;
using glsl::Storage;
using glsl::TypeKind;

// How many nodes may be evaluated for nothing, to save a branch.
constexpr int kSpeculationBudget = 10;

// Reading memory that others write could make a data race. A uniform block that the source does not
// read may have no descriptor bound, or a buffer that is shorter than the block.
bool is_always_readable(const glsl::Shader& shader, glsl::VariableId id) {
  const glsl::Variable& variable = shader[id];
  if (variable.qualifiers.storage != Storage::Uniform) {
    return variable.qualifiers.storage <= Storage::In;
  }
  return !shader.types.is_block(variable.type) ||
         shader.layout_of(id).flags.has(glsl::LayoutFlag::PushConstant);
}

// Whether this node, given its operands, is harmless whatever their values.
bool is_harmless(const Context& context, ExprId id) {
  const glsl::Shader& shader = context.shader;
  const glsl::Expr& expr = shader[id];
  switch (expr.kind) {
    case ExprKind::Variable:
      return is_always_readable(shader, expr.variable());
    case ExprKind::Member:
      return !shader.type_of(shader.operand(id, 0)).is(TypeKind::Reference);
    case ExprKind::Index:
      return shader.type_of(shader.operand(id, 0)).is_basic() &&
             shader[shader.operand(id, 1)].kind == ExprKind::Constant;
    case ExprKind::Binary: {
      // An integer division by zero is undefined behaviour, and any other costs more than a branch.
      const bool divides = expr.op == Operator::Divide || expr.op == Operator::Remainder;
      return shader.type_of(shader.operand(id, 0)).is_scalar_or_vector() && !divides;
    }
    case ExprKind::Convert:
    case ExprKind::Construct:
      // So is converting a float that the integer cannot hold.
      return shader.type_of(id).is_scalar_or_vector() && is_float(shader.type_of(id).scalar);
    case ExprKind::Swizzle:
    case ExprKind::Unary:
      return true;
    default:
      return false;
  }
}

bool can_speculate(const Context& context, ExprId id, int& budget) {
  if (context.shader[id].is_constant()) {
    return true;
  }
  if (--budget < 0 || !is_harmless(context, id)) {
    return false;
  }
  for (const ExprId operand : context.shader.operands(id)) {
    if (!can_speculate(context, operand, budget)) {
      return false;
    }
  }
  return true;
}

// Ends an arm, and gives the block that the merge is entered from.
Value close_arm(Context& context, Value merge) {
  context.builder.emit_void(Op::Branch, {merge});
  return context.builder.block();
}

// OpSelect takes a composite only from SPIR-V 1.4, and a constant has no branches to fall back on.
Value select_by_parts(Context& context, Value condition, Value if_true, Value if_false) {
  const Value type = context.module.type_of(if_true);
  const Op shape = context.module.op(type);
  if (context.targets(SpirvVersion::V1_4) ||
      (shape != Op::TypeStruct && shape != Op::TypeArray && shape != Op::TypeMatrix)) {
    return select(context, condition, if_true, if_false);
  }
  SmallVector<Value> parts;
  for (uint32_t index = 0; index < ir::part_count(context.module, type).value_or(0); ++index) {
    const Value true_part = extract(context, if_true, index);
    parts.push_back(
        select_by_parts(context, condition, true_part, extract(context, if_false, index)));
  }
  return compose(context, type, parts);
}

}  // namespace

Value lower_select(Context& context, ExprId expr) {
  if (is_long_select_chain(context, expr)) {
    return lower_long_select_chain(context, expr);
  }
  const std::span<const ExprId> operands = context.shader.operands(expr);
  const glsl::Type& type = context.shader.type_of(expr);
  const Value condition = lower_value(context, operands[0]);
  if (const std::optional<uint64_t> known = ir::constant_bits(context.module, condition)) {
    return lower_value(context, operands[*known != 0 ? 1 : 2]);
  }
  int budget = kSpeculationBudget;
  if (context.is_in_constant ||
      (type.is_scalar_or_vector() && can_speculate(context, operands[1], budget) &&
       can_speculate(context, operands[2], budget))) {
    const Value if_true = lower_value(context, operands[1]);
    const Value if_false = lower_value(context, operands[2]);
    const FlagScope flags(context, expr);
    return select_by_parts(context, condition, if_true, if_false);
  }

  ir::Builder& builder = context.builder;
  const Value true_block = builder.new_block();
  const Value false_block = builder.new_block();
  const Value merge = builder.new_block();
  builder.selection(condition, true_block, false_block, merge);
  open_construct(context, context.shader[expr].span);
  builder.start_block(true_block);
  const Value if_true = lower_value(context, operands[1]);
  const Value from_true = close_arm(context, merge);
  builder.start_block(false_block);
  const Value if_false = lower_value(context, operands[2]);
  const Value from_false = close_arm(context, merge);
  --context.open_constructs;
  builder.start_block(merge);
  if (type.is(TypeKind::Void)) {
    return {};
  }
  const FlagScope flags(context, expr);
  return builder.phi(context.module.type_of(if_true), {if_true, from_true, if_false, from_false});
}

Value lower_short_circuit(Context& context, ExprId expr, Value left) {
  ir::Builder& builder = context.builder;
  const bool is_and = context.shader[expr].op == Operator::LogicalAnd;
  const ExprId right_expr = context.shader.operand(expr, 1);
  if (const std::optional<uint64_t> known = ir::constant_bits(context.module, left)) {
    return (*known != 0) == is_and ? lower_value(context, right_expr) : left;
  }
  int budget = kSpeculationBudget;
  if (can_speculate(context, right_expr, budget)) {
    return context.emit(is_and ? Op::LogicalAnd : Op::LogicalOr, builder.bool_type(),
                        {left, lower_value(context, right_expr)});
  }

  const Value right_block = builder.new_block();
  const Value merge = builder.new_block();
  builder.selection(left, is_and ? right_block : merge, is_and ? merge : right_block, merge);
  const Value from_left = builder.block();
  open_construct(context, context.shader[expr].span);
  builder.start_block(right_block);
  const Value right = lower_value(context, right_expr);
  const Value from_right = close_arm(context, merge);
  --context.open_constructs;
  builder.start_block(merge);
  return builder.phi(builder.bool_type(), {left, from_left, right, from_right});
}

}  // namespace gliss::lower
