#include "passes/optimize/fold_constants.h"

#include <algorithm>

#include "ir/types.h"

namespace gliss::passes {
namespace {

template <typename Operation>
Value fold_operation(Context& context, Operation operation, Value type,
                     std::span<const Value> operands) {
  // First, since this is what nearly every instruction fails.
  const bool are_constants = std::ranges::all_of(
      operands, [&](Value operand) { return ir::is_plain_constant(context.module.op(operand)); });
  return are_constants && may_fold(context, type, operands)
             ? ir::evaluate(context.builder, operation, type, operands)
             : Value{};
}

}  // namespace

bool may_fold(const Context& context, Value type, std::span<const Value> operands) {
  const ir::Module& module = context.module;
  const std::optional<ScalarType> result = ir::scalar_type_of(module, type);
  if (!result) {
    return true;
  }
  bool involves_floats = is_float(*result);
  bool may_make_constant = context.facts.computes_in(*result);
  for (const Value operand : operands) {
    const std::optional<ScalarType> scalar = ir::scalar_type_of(module, module.type_of(operand));
    involves_floats |= scalar && is_float(*scalar);
    // Such a constant is there already, by itself or as a part of a struct or array.
    may_make_constant |= !scalar || scalar == result;
  }
  return may_make_constant && !(involves_floats && context.facts.has_float_controls);
}

Value evaluate(Context& context, Op op, Value type, std::span<const Value> operands) {
  return fold_operation(context, op, type, operands);
}

Value fold_constant(Context& context, Value value) {
  const ir::Instruction& instruction = context.module[value];
  if (spirv::shape(instruction.op).leading_ids != spirv::kAllIds) {
    const std::optional<spirv::Std450> function = ir::as_std450(context.module, value);
    if (function) {
      return fold_operation(context, *function, instruction.type,
                            ir::ext_inst_arguments(instruction));
    }
    const uint8_t id_count = spirv::shape(instruction.op).leading_ids;
    if (id_count == spirv::kIrregularIds || id_count < instruction.operand_count()) {
      return {};
    }
  }
  return fold_operation(context, instruction.op, instruction.type, instruction.operands());
}

}  // namespace gliss::passes
