#include "glsl/check/expressions/make_expr.h"

#include <algorithm>
#include <utility>

#include "glsl/check/declarations/precision.h"
#include "glsl/check/expressions/digits.h"

namespace gliss::glsl {
namespace {

// 64 MB of constants. A few lines of nested constructors can ask for any number.
constexpr size_t kMaxLanes = size_t{1} << 23;

uint32_t add_lanes(Context& context, std::span<const eval::Lane> lanes, Span span) {
  reserve_lanes(context, lanes.size(), span);
  return context.shader.lane_pool.add(lanes).first;
}

}  // namespace

void reserve_lanes(Context& context, size_t count, Span span) {
  if (context.shader.lane_pool.size() + count > kMaxLanes) {
    context.diagnostics.fatal(span, "constants-too-large"_diag,
                              "the shader's constants hold more than {} values", kMaxLanes);
  }
}

ExprId make_expr(Context& context, Expr node, std::span<const ExprId> operands) {
  constexpr Flags<ExprFlag, uint8_t> kInherited = {ExprFlag::NonUniform, ExprFlag::SideEffects};
  Precision highest = Precision::None;
  for (const ExprId operand : operands) {
    const Expr& inner = context.shader[operand];
    node.flags.add(inner.flags & kInherited);
    highest = std::max(highest, inner.precision);
  }
  if (node.precision == Precision::None && takes_precision(context.types, node.type)) {
    node.precision = highest;
  }
  node.operands = context.shader.expr_lists.add(operands);
  return context.shader.exprs.add(node);
}

ExprId make_constant(Context& context, TypeId type, std::span<const eval::Lane> lanes, Span span) {
  return context.shader.exprs.add({.kind = ExprKind::Constant,
                                   .constness = Constness::Folded,
                                   .type = type,
                                   .span = span,
                                   .first_lane = add_lanes(context, lanes, span)});
}

ExprId make_int(Context& context, int32_t value, Span span) {
  const eval::Lane lanes[] = {static_cast<uint32_t>(value)};
  return make_constant(context, context.types.scalar(ScalarType::Int), lanes, span);
}

ExprId make_uint(Context& context, uint32_t value, Span span) {
  const eval::Lane lanes[] = {value};
  return make_constant(context, context.types.scalar(ScalarType::Uint), lanes, span);
}

Constness constness_of(const Context& context, std::span<const ExprId> operands) {
  Constness lowest = Constness::Folded;
  for (const ExprId operand : operands) {
    lowest = std::min(lowest, context.shader[operand].constness);
  }
  return lowest;
}

bool have_values(const Context& context, std::span<const ExprId> operands) {
  return std::all_of(operands.begin(), operands.end(),
                     [&](ExprId operand) { return context.shader[operand].first_lane != 0; });
}

void set_value(Context& context, ExprId expr, std::span<const eval::Lane> lanes) {
  Expr folding = context.shader[expr];
  folding.first_lane = add_lanes(context, lanes, folding.span);
  share_value(context, expr, folding.first_lane);
  if (context.shader[expr].kind == ExprKind::Constant) {
    remember_folding(context, folding);
  }
}

void share_value(Context& context, ExprId expr, uint32_t first_lane) {
  const Constness constness = constness_of(context, context.shader.operands(expr));
  Expr& node = context.shader[expr];
  node.constness = constness;
  node.first_lane = first_lane;
  if (constness == Constness::Folded) {
    node.folded_kind = std::exchange(node.kind, ExprKind::Constant);
    node.folded_operand_count = static_cast<uint16_t>(std::exchange(node.operands.size, 0));
  }
}

std::optional<int64_t> integer_value(const Context& context, ExprId expr) {
  const Type& type = context.shader.type_of(expr);
  if (context.shader[expr].kind != ExprKind::Constant || !type.is(TypeKind::Scalar) ||
      !is_integer(type.scalar)) {
    return std::nullopt;
  }
  return eval::to_integer(type.scalar, context.shader.lanes(expr)[0]);
}

std::optional<int64_t> require_integer(Context& context, ExprId expr, std::string_view what) {
  const std::optional<int64_t> value = integer_value(context, expr);
  if (!value && expr) {
    Report& report = context.error(context.span(expr), "constant-integer-required"_diag,
                                   "{} must be a constant integer", what);
    if (context.shader[expr].constness == Constness::Specialized) {
      report.note({}, "a specialization constant cannot be used here");
    }
  }
  return value;
}

}  // namespace gliss::glsl
