#include "glsl/check/expressions/operations.h"

#include "glsl/check/expressions/access.h"
#include "glsl/check/expressions/conversions.h"
#include "glsl/check/expressions/fold.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/expressions/operand_types.h"

namespace gliss::glsl {
namespace {

ExprId fail_operands(Context& context, OperatorUse use, std::string_view suffix, ExprId left,
                     ExprId right) {
  Report& report =
      context.error(use.span, "invalid operands to '{}{}': '{}' and '{}'", spelling(use.op), suffix,
                    context.type_name(left), context.type_name(right));
  const Type& type = context.shader.type_of(left);
  if (use.op == Operator::Remainder && type.is_basic() && is_float(type.scalar)) {
    report.note({}, "use 'mod(x, y)' for floating-point operands");
  } else if (use.op >= Operator::Less && use.op <= Operator::GreaterEqual &&
             type.is(TypeKind::Vector)) {
    report.note({}, "compare vectors with 'lessThan', 'greaterThan' and their kin");
  }
  return {};
}

bool check_operands(Context& context, OperatorUse use, const BinaryTypes& types) {
  if (use.op == Operator::Equal || use.op == Operator::NotEqual) {
    if (!check_whole_value(context, types.left, use.span, "compare")) {
      return false;
    }
  }
  return check_operator_available(context, use, types.left) &&
         (types.left == types.right || check_operator_available(context, use, types.right));
}

ExprId make_sequence(Context& context, ExprId left, ExprId right) {
  const Expr& last = context.shader[right];
  const ExprId operands[] = {left, right};
  const ExprId result = make_expr(context,
                                  {.kind = ExprKind::Binary,
                                   .op = Operator::Comma,
                                   .precision = last.precision,
                                   .type = last.type,
                                   .span = context.span(left).through(last.span)},
                                  operands);
  fold_operation(context, result);
  return result;
}

ExprId converted_for_assignment(Context& context, OperatorUse use, ExprId target, ExprId value) {
  const TypeId type = context.shader[target].type;
  if (use.op == Operator::None) {
    const ExprId converted = try_convert(context, value, type);
    if (!converted) {
      Report& report = context.error(use.span, "cannot assign '{}' to '{}'",
                                     context.type_name(value), context.type_name(type));
      note_explicit_conversion(context, context.shader[value].type, type, report);
    }
    const bool is_handle = context.types[type].has(Trait::Opaque);
    return converted && (is_handle || check_whole_value(context, type, use.span, "assign"))
               ? converted
               : ExprId{};
  }
  check_read_for_update(context, target);
  // The floats without arithmetic take part once they have the target's components.
  if (const Type given = context.shader.type_of(value);
      given.is_basic() && given.has(Trait::StorageFloat)) {
    const ScalarType scalar = context.types[type].scalar;
    if (rank_conversion(context, given.scalar, scalar) != ConversionRank::Impossible) {
      value = convert_scalars(context, value, scalar);
    }
  }
  const std::optional<BinaryTypes> types =
      binary_types(context, use.op, type, context.shader[value].type);
  if (!types || types->left != type || types->result != type) {
    return fail_operands(context, use, "=", target, value);
  }
  return check_operands(context, use, *types) ? try_convert(context, value, types->right)
                                              : ExprId{};
}

}  // namespace

ExprId make_unary(Context& context, OperatorUse use, ExprId operand) {
  if (!operand) {
    return {};
  }
  check_read(context, operand);
  const TypeId type = context.shader[operand].type;
  if (!unary_takes(use.op, context.types[type])) {
    return context.fail(use.span, "invalid operand to '{}': '{}'", spelling(use.op),
                        context.type_name(type));
  }
  if (!check_operator_available(context, use, type)) {
    return {};
  }
  const ExprId operands[] = {operand};
  const Span span = use.span.through(context.span(operand));
  const ExprId result = make_expr(
      context, {.kind = ExprKind::Unary, .op = use.op, .type = type, .span = span}, operands);
  fold_operation(context, result);
  return result;
}

ExprId make_binary(Context& context, OperatorUse use, ExprId left, ExprId right) {
  if (!left || !right) {
    return {};
  }
  check_read(context, right);
  if (use.op == Operator::Comma) {
    return make_sequence(context, left, right);
  }
  check_read(context, left);
  const std::optional<BinaryTypes> types =
      binary_types(context, use.op, context.shader[left].type, context.shader[right].type);
  if (!types) {
    return fail_operands(context, use, "", left, right);
  }
  if (!check_operands(context, use, *types)) {
    return {};
  }
  const ExprId operands[] = {try_convert(context, left, types->left),
                             try_convert(context, right, types->right)};
  const ExprId result = make_expr(context,
                                  {.kind = ExprKind::Binary,
                                   .op = use.op,
                                   .type = types->result,
                                   .span = context.span(left).through(context.span(right))},
                                  operands);
  if (use.op == Operator::ShiftLeft || use.op == Operator::ShiftRight) {
    context.shader[result].precision = context.shader[left].precision;
  }
  fold_operation(context, result);
  return result;
}

ExprId make_select(Context& context, ExprId condition, ExprId if_true, ExprId if_false) {
  if (!check_condition(context, condition) || !if_true || !if_false) {
    return {};
  }
  check_read(context, if_true);
  check_read(context, if_false);
  const Span arms = context.span(if_true).through(context.span(if_false));
  TypeId type = context.shader[if_true].type;
  if (rank_conversion(context, context.shader[if_false].type, type) == ConversionRank::Impossible) {
    type = context.shader[if_false].type;
  }
  const ExprId operands[] = {condition, try_convert(context, if_true, type),
                             try_convert(context, if_false, type)};
  if (!operands[1]) {
    return context.fail(arms, "the arms of '?:' have different types: '{}' and '{}'",
                        context.type_name(if_true), context.type_name(if_false));
  }
  if (!check_whole_value(context, type, arms, "select between")) {
    return {};
  }
  const ExprId result = make_expr(
      context,
      {.kind = ExprKind::Select, .type = type, .span = context.span(condition).through(arms)},
      operands);
  fold_operation(context, result);
  return result;
}

ExprId make_assignment(Context& context, OperatorUse use, ExprId target, ExprId value) {
  if (!check_write(context, target, "assign to") || !value) {
    return {};
  }
  check_read(context, value);
  const ExprId operands[] = {target, converted_for_assignment(context, use, target, value)};
  if (!operands[1]) {
    return {};
  }
  return make_expr(context,
                   {.kind = ExprKind::Assign,
                    .op = use.op,
                    .precision = context.shader[target].precision,
                    .flags = ExprFlag::SideEffects,
                    .type = context.shader[target].type,
                    .span = context.span(target).through(context.span(value))},
                   operands);
}

ExprId make_step(Context& context, ExprKind kind, OperatorUse use, ExprId target) {
  if (!check_write(context, target, use.op == Operator::Add ? "increment" : "decrement")) {
    return {};
  }
  check_read_for_update(context, target);
  const Expr operand = context.shader[target];
  const Type& type = context.types[operand.type];
  if (!unary_takes(Operator::Plus, type) && !type.is(TypeKind::Reference)) {
    return context.fail(use.span, "invalid operand to '{0}{0}': '{1}'", spelling(use.op),
                        context.type_name(target));
  }
  if (!check_operator_available(context, use, operand.type)) {
    return {};
  }
  const ExprId operands[] = {target};
  const Span span =
      kind == ExprKind::PreStep ? use.span.through(operand.span) : operand.span.through(use.span);
  return make_expr(context,
                   {.kind = kind,
                    .op = use.op,
                    .flags = ExprFlag::SideEffects,
                    .type = operand.type,
                    .span = span},
                   operands);
}

ExprId check_condition(Context& context, ExprId expr) {
  if (!expr) {
    return {};
  }
  check_read(context, expr);
  const Type& type = context.shader.type_of(expr);
  if (type.is(TypeKind::Scalar) && type.scalar == ScalarType::Bool) {
    return expr;
  }
  Report& report = context.error(context.span(expr), "a condition must be 'bool', not '{}'",
                                 context.type_name(expr));
  if (type.is(TypeKind::Vector) && type.scalar == ScalarType::Bool) {
    report.note({}, "reduce it with 'any' or 'all'");
  }
  return {};
}

}  // namespace gliss::glsl
