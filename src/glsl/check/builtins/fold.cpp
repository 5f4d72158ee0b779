// Calls of built-in functions as constant expressions (GLSL 4.60 section 4.3.3).

#include <algorithm>
#include <span>

#include "base/dialects.h"
#include "eval/evaluate.h"
#include "gliss/options.h"
#include "glsl/check/builtins/builtin_calls.h"
#include "glsl/check/builtins/rules.h"
#include "glsl/check/expressions/make_expr.h"

namespace gliss::glsl {
namespace {

using eval::Outcome;
using spirv::Std450;
using Lanes = SmallVector<eval::Lane, 16>;

constexpr Availability kConstantCalls = since(120, 100);

struct TrinaryRow {
  Std450 min;
  Std450 max;
  spirv::AmdTrinaryMinmax min3;
  spirv::AmdTrinaryMinmax max3;
  spirv::AmdTrinaryMinmax mid3;
};

using Trinary = spirv::AmdTrinaryMinmax;

constexpr TrinaryRow kTrinaryRows[] = {
    {Std450::FMin, Std450::FMax, Trinary::FMin3AMD, Trinary::FMax3AMD, Trinary::FMid3AMD},
    {Std450::UMin, Std450::UMax, Trinary::UMin3AMD, Trinary::UMax3AMD, Trinary::UMid3AMD},
    {Std450::SMin, Std450::SMax, Trinary::SMin3AMD, Trinary::SMax3AMD, Trinary::SMid3AMD},
};

// The middle one of x, y and z is z clamped between the other two.
Outcome evaluate_trinary(Trinary op, std::span<const eval::Operand> operands, eval::Result result) {
  const TrinaryRow& row = *std::ranges::find_if(kTrinaryRows, [op](const TrinaryRow& each) {
    return op == each.min3 || op == each.max3 || op == each.mid3;
  });

  const auto apply = [&](Std450 step, std::span<const eval::Lane> left,
                         std::span<const eval::Lane> right) {
    Lanes lanes(result.lanes.size(), 0);
    const eval::Operand pair[] = {{result.type, left}, {result.type, right}};
    eval::evaluate(step, pair, {result.type, lanes});
    return lanes;
  };
  const Lanes low = apply(row.min, operands[0].lanes, operands[1].lanes);
  const Lanes high = apply(row.max, operands[0].lanes, operands[1].lanes);
  Lanes value;
  if (op == row.min3) {
    value = apply(row.min, low, operands[2].lanes);
  } else if (op == row.max3) {
    value = apply(row.max, high, operands[2].lanes);
  } else {
    value = apply(row.min, high, apply(row.max, low, operands[2].lanes));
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
  return eval::evaluate(prefers_numbers(context.options) ? preferring_numbers(op) : op, operands,
                        result);
}

}  // namespace

bool evaluate_builtin_call(const Context& context, const Expr& call,
                           std::span<const eval::Operand> arguments, eval::Result result) {
  const Action& action = builtin_function(call.payload).action;
  // A constant does not change from one fragment to the next.
  if (action.rule == CallRule::Derivative) {
    std::ranges::fill(result.lanes, 0);
    return true;
  }
  SmallVector<eval::Operand, 4> operands;
  for (size_t place = 0; place < arguments.size(); ++place) {
    operands.push_back(arguments[action.argument_at(place)]);
  }
  return evaluate_action(context, action, action.opcode(arguments[0].type), operands, result) !=
         Outcome::Unsupported;
}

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
  for (const ExprId argument : arguments) {
    const Type& type = shader.type_of(argument);
    operands.push_back({type.scalar, shader.lanes(argument), type.columns});
  }
  const Type& type = shader.type_of(call);

  Lanes lanes(type.lane_count, 0);
  if (evaluate_builtin_call(context, shader[call], operands, {type.scalar, lanes})) {
    set_value(context, call, lanes);
  }
}

}  // namespace gliss::glsl
