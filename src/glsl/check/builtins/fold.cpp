// Calls of built-in functions as constant expressions (GLSL 4.60 section 4.3.3).

#include <algorithm>
#include <span>

#include "eval/evaluate.h"
#include "gliss/options.h"
#include "glsl/check/builtins/rules.h"
#include "glsl/check/expressions/make_expr.h"

namespace gliss::glsl {
namespace {

using eval::Outcome;
using spirv::Std450;
using Lanes = SmallVector<eval::Lane, 16>;

constexpr Availability kConstantCalls = since(120, 100);

// SPV_AMD_shader_trinary_minmax numbers min3, max3 and mid3 in turn, each for floats, unsigned and
// signed integers. The middle one of x, y and z is z clamped between the other two.
Outcome evaluate_trinary(spirv::AmdTrinaryMinmax op, std::span<const eval::Operand> operands,
                         eval::Result result) {
  constexpr Std450 kMin[] = {Std450::FMin, Std450::UMin, Std450::SMin};
  constexpr Std450 kMax[] = {Std450::FMax, Std450::UMax, Std450::SMax};
  const size_t kind = (static_cast<size_t>(op) - 1) % 3;
  const auto apply = [&](Std450 step, std::span<const eval::Lane> left,
                         std::span<const eval::Lane> right) {
    Lanes lanes(result.lanes.size(), 0);
    const eval::Operand pair[] = {{result.type, left}, {result.type, right}};
    eval::evaluate(step, pair, {result.type, lanes});
    return lanes;
  };
  const Lanes low = apply(kMin[kind], operands[0].lanes, operands[1].lanes);
  const Lanes high = apply(kMax[kind], operands[0].lanes, operands[1].lanes);
  Lanes value;
  if (op < spirv::AmdTrinaryMinmax::FMax3AMD) {
    value = apply(kMin[kind], low, operands[2].lanes);
  } else if (op < spirv::AmdTrinaryMinmax::FMid3AMD) {
    value = apply(kMax[kind], high, operands[2].lanes);
  } else {
    value = apply(kMin[kind], high, apply(kMax[kind], low, operands[2].lanes));
  }
  std::copy(value.begin(), value.end(), result.lanes.begin());
  return Outcome::Evaluated;
}

Outcome evaluate_action(const Context& context, const Action& action, uint16_t opcode,
                        std::span<const eval::Operand> operands, eval::Result result) {
  if (action.kind != ActionKind::Extended && action.kind != ActionKind::BitExtended) {
    return eval::evaluate(static_cast<spirv::Op>(opcode), operands, result);
  }
  if (action.set == spirv::InstructionSet::AmdTrinaryMinmax) {
    return evaluate_trinary(static_cast<spirv::AmdTrinaryMinmax>(opcode), operands, result);
  }
  const auto op = static_cast<Std450>(opcode);
  return eval::evaluate(context.options.nan_clamp ? preferring_numbers(op) : op, operands, result);
}

}  // namespace

void fold_builtin_call(Context& context, const BuiltinFunction& function, ExprId call) {
  const Shader& shader = context.shader;
  const Action& action = function.action;
  const bool is_derivative = action.rule == CallRule::Derivative;
  const std::span<const ExprId> arguments = shader.operands(call);
  if ((!action.is_pure && !is_derivative) ||
      constness_of(context, arguments) != Constness::Folded || !have_values(context, arguments) ||
      !context.has(kConstantCalls)) {
    return;
  }
  SmallVector<eval::Operand, 4> operands;
  for (size_t place = 0; place < arguments.size(); ++place) {
    const ExprId argument = arguments[action.argument_at(place)];
    const Type& type = shader.type_of(argument);
    operands.push_back({type.scalar, shader.lanes(argument), type.columns});
  }
  const Type& type = shader.type_of(call);
  const uint16_t opcode = action.opcode(shader.type_of(arguments[0]).scalar);
  Lanes lanes(type.lane_count, 0);
  if (is_derivative || evaluate_action(context, action, opcode, operands, {type.scalar, lanes}) !=
                           Outcome::Unsupported) {
    set_value(context, call, lanes);
  }
}

}  // namespace gliss::glsl
