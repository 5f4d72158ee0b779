#include "glsl/check/expressions/digits.h"

#include <algorithm>
#include <span>

#include "eval/evaluate.h"
#include "glsl/check/body_state.h"
#include "glsl/check/builtins/builtin_calls.h"
#include "glsl/check/expressions/fold.h"
#include "glsl/check/expressions/numeric_constructors.h"

namespace gliss::glsl {
namespace {

using WideLanes = SmallVector<eval::Lane, 16>;

// With the digits that the replay has found so far.
WideLanes as_doubles(const Context& context, ExprId constant) {
  const ScalarType scalar = context.shader.type_of(constant).scalar;
  size_t index = context.shader[constant].first_lane;
  WideLanes lanes(context.shader.lanes(constant));
  for (eval::Lane& lane : lanes) {
    lane = context.body.digits.doubles[index++].value_or(
        eval::convert(scalar, ScalarType::Double, lane));
  }
  return lanes;
}

// An operator or a built-in function. Empty if it takes integers, as those on bits do.
WideLanes evaluate_in_doubles(const Context& context, const Expr& folding) {
  const Shader& shader = context.shader;
  const std::span<const ExprId> operands = shader.expr_lists[folding.operands];
  std::vector<WideLanes> wide(operands.size());
  SmallVector<eval::Operand, 4> values;
  for (const ExprId operand : operands) {
    const Type& type = shader.type_of(operand);
    if (type.scalar == ScalarType::Float) {
      wide[values.size()] = as_doubles(context, operand);
      values.push_back({ScalarType::Double, wide[values.size()], type.columns});
    } else if (type.scalar == ScalarType::Bool) {
      values.push_back({type.scalar, shader.lanes(operand)});
    } else {
      return {};
    }
  }
  WideLanes lanes(context.types[folding.type].lane_count, 0);
  const eval::Result result = {ScalarType::Double, lanes};
  const bool has_value = folding.kind == ExprKind::BuiltinCall
                             ? evaluate_builtin_call(context, folding, values, result)
                             : evaluate_operation(shader, folding, values, result);
  return has_value ? lanes : WideLanes{};
}

WideLanes replay_basic(const Context& context, const Expr& folding) {
  const std::span<const ExprId> operands = context.shader.expr_lists[folding.operands];
  WideLanes lanes;
  switch (folding.kind) {
    case ExprKind::Constant:
      return {eval::from_double(ScalarType::Double,
                                context.body.numbers[Id<Number>{folding.payload}].unrounded)};
    case ExprKind::Convert:
      return as_doubles(context, operands[0]);
    case ExprKind::Swizzle: {
      const WideLanes whole = as_doubles(context, operands[0]);
      const Swizzle swizzle = folding.swizzle();
      for (uint32_t index = 0; index < swizzle.size; ++index) {
        lanes.push_back(whole[swizzle.lanes[index]]);
      }
      return lanes;
    }
    case ExprKind::Construct:
      for (const ExprId operand : operands) {
        lanes.append(as_doubles(context, operand));
      }
      return arrange_components(context.shader, folding, ScalarType::Double, lanes);
    default:
      return evaluate_in_doubles(context, folding);
  }
}

// Operands were folded before their users, so one pass in order does it.
void replay(Context& context) {
  const Shader& shader = context.shader;
  FloatDigits& digits = context.body.digits;
  digits.doubles.resize(shader.lane_pool.size());
  for (; digits.replayed < digits.foldings.size(); ++digits.replayed) {
    const Expr& folding = digits.foldings[digits.replayed];
    auto out = digits.doubles.begin() + folding.first_lane;
    if (context.types[folding.type].is_basic()) {
      std::ranges::copy(replay_basic(context, folding), out);
      continue;
    }
    for (const ExprId part : shader.expr_lists[folding.operands]) {
      out = std::copy_n(digits.doubles.begin() + shader[part].first_lane, shader.lanes(part).size(),
                        out);
    }
  }
}

}  // namespace

void remember_folding(Context& context, const Expr& folding) {
  const Type& type = context.types[folding.type];
  if ((type.scalar == ScalarType::Float || type.has(Trait::Struct)) &&
      context.language.follows(kAsGlslc)) {
    context.body.digits.foldings.push_back(folding);
  }
}

WideLanes converted_lanes(Context& context, ExprId constant, ScalarType to) {
  const ScalarType from = context.shader.type_of(constant).scalar;
  if (from == ScalarType::Float && to == ScalarType::Double) {
    replay(context);
    return as_doubles(context, constant);
  }
  WideLanes lanes(context.shader.lanes(constant));
  for (eval::Lane& lane : lanes) {
    lane = eval::convert(from, to, lane);
  }
  return lanes;
}

}  // namespace gliss::glsl
