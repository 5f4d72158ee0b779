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
  // GLSL 4.60 section 5.9 says what each operator takes; operand_types.cpp has the rules.
  Report& report =
      context.error(use.span, "invalid-operands"_diag, "invalid operands to '{}{}': '{}' and '{}'",
                    spelling(use.op), suffix, context.type_name(left), context.type_name(right));
  const Type& type = context.shader.type_of(left);
  if (use.op == Operator::Remainder && type.is_basic() && is_float(type.scalar)) {
    report.note({}, "use 'mod(x, y)' for floating-point operands");
  } else if (is_ordering(use.op) && type.is(TypeKind::Vector)) {
    report.note({}, "compare vectors with a function such as 'lessThan'");
  }
  return {};
}

bool check_comparable(Context& context, TypeId type, Span span) {
  // GLSL 4.60 section 5.9: == and != take no opaque type, not even one that can be copied as a
  // handle.
  if (context.types[type].has(Trait::Opaque)) {
    context.error(span, "opaque-value-used"_diag, "cannot compare values of opaque type '{}'",
                  context.type_name(type));
    return false;
  }
  return check_whole_value(context, type, span, "compare");
}

bool check_operands(Context& context, OperatorUse use, const BinaryTypes& types,
                    Strictness strictness) {
  return (!is_equality(use.op) || check_comparable(context, types.left, use.span)) &&
         check_operator_available(context, use, types.left, strictness) &&
         (types.left == types.right ||
          check_operator_available(context, use, types.right, strictness));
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
    // GLSL 4.60 section 5.8: the value has the target's type, or converts to it.
    if (!converted) {
      Report& report =
          context.error(use.span, "assignment-type-mismatch"_diag, "cannot assign '{}' to '{}'",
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
  return check_operands(context, use, *types, Strictness::Pedantic)
             ? try_convert(context, value, types->right)
             : ExprId{};
}

}  // namespace

ExprId make_unary(Context& context, OperatorUse use, ExprId operand) {
  if (!operand) {
    return {};
  }
  const TypeId type = context.shader[operand].type;
  // As glslc: `+x` is `x` itself, whatever its type, and so can be an l-value.
  if (use.op == Operator::Plus && context.language.follows(kAsGlslc)) {
    if (!unary_takes(use.op, context.types[type])) {
      context.diagnostics.pedantic(use.span, "invalid-operand"_diag, "invalid operand to '+': '{}'",
                                   context.type_name(type));
    }
    context.shader[operand].span = use.span.through(context.span(operand));
    return operand;
  }
  check_read(context, operand, Reader::Operator);
  // GLSL 4.60 section 5.9: `!` takes one bool, `~` integers, and the signs any numbers.
  if (!unary_takes(use.op, context.types[type])) {
    return context.fail(use.span, "invalid-operand"_diag, "invalid operand to '{}': '{}'",
                        spelling(use.op), context.type_name(type));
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
  if (use.op == Operator::Comma) {
    check_read(context, right);
    return make_sequence(context, left, right);
  }
  check_read(context, left, Reader::Operator);
  check_read(context, right, Reader::Operator);
  const std::optional<BinaryTypes> types =
      binary_types(context, use.op, context.shader[left].type, context.shader[right].type);
  if (!types) {
    return fail_operands(context, use, "", left, right);
  }
  if (!check_operands(context, use, *types, Strictness::Error)) {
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
  if (is_shift(use.op)) {
    context.shader[result].precision = context.shader[left].precision;
  }
  fold_operation(context, result);
  return result;
}

ExprId make_select(Context& context, ExprId condition, ExprId if_true, ExprId if_false) {
  if (!check_condition(context, condition, Reader::Operator) || !if_true || !if_false) {
    return {};
  }
  check_read(context, if_true, Reader::Operator);
  check_read(context, if_false, Reader::Operator);
  const Span arms = context.span(if_true).through(context.span(if_false));
  TypeId type = context.shader[if_true].type;
  if (rank_conversion(context, context.shader[if_false].type, type) == ConversionRank::Impossible) {
    type = context.shader[if_false].type;
  }
  const ExprId operands[] = {condition, try_convert(context, if_true, type),
                             try_convert(context, if_false, type)};
  // GLSL 4.60 section 5.9: the arms have one type, or one converts to the other's.
  if (!operands[1]) {
    return context.fail(arms, "conditional-type-mismatch"_diag,
                        "the arms of '?:' have different types: '{}' and '{}'",
                        context.type_name(if_true), context.type_name(if_false));
  }
  // As glslc: a constant condition can choose even what cannot be copied, such as a block.
  if (const std::optional<bool> truth = context.shader.known_truth(condition);
      truth && context.types.is_never_copied(type) && !context.types[type].has(Trait::Opaque)) {
    const bool passes =
        context.tolerate(kAsGlslc, arms, "whole-block-used"_diag,
                         "cannot select between values of type '{}', which cannot be copied",
                         context.type_name(type));
    return passes ? operands[*truth ? 1 : 2] : ExprId{};
  }
  if (!check_whole_value(context, type, arms, "select between", Strictness::Pedantic)) {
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
  check_read(context, value, Reader::Operator);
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
  check_read(context, target, Reader::Operator);
  const Expr operand = context.shader[target];
  const Type& type = context.types[operand.type];
  // GLSL 4.60 section 5.9: numbers step by one, and by GL_EXT_buffer_reference2 references do.
  if (!unary_takes(Operator::Plus, type) && !type.is(TypeKind::Reference)) {
    return context.fail(use.span, "invalid-operand"_diag, "invalid operand to '{0}{0}': '{1}'",
                        spelling(use.op), context.type_name(target));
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

ExprId check_condition(Context& context, ExprId expr, Reader reader) {
  if (!expr) {
    return {};
  }
  check_read(context, expr, reader);
  const Type& type = context.shader.type_of(expr);
  if (type.is(TypeKind::Scalar) && type.scalar == ScalarType::Bool) {
    return expr;
  }
  // GLSL 4.60 sections 5.9, 6.2 and 6.3: nothing converts to bool by itself.
  Report& report = context.error(context.span(expr), "condition-not-bool"_diag,
                                 "a condition must be 'bool', not '{}'", context.type_name(expr));
  if (type.is(TypeKind::Vector) && type.scalar == ScalarType::Bool) {
    report.note({}, "reduce it with 'any' or 'all'");
  }
  return {};
}

}  // namespace gliss::glsl
