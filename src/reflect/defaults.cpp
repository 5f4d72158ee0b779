#include "reflect/defaults.h"

#include "eval/evaluate.h"
#include "ir/types.h"

namespace gliss::reflection {

using ir::Op;
using ir::Value;

std::vector<Value> Defaults::inputs_of(Value constant) const {
  const ir::Instruction& instruction = module_[constant];
  if (instruction.op != Op::SpecConstantOp) {
    return {};
  }
  const std::span<const Value> operands = instruction.operands().subspan(1);
  const Op op = instruction.literal<Op>(0);
  if (op == Op::CompositeInsert || op == Op::VectorShuffle || operands.empty()) {
    return {};
  }
  if (op != Op::CompositeExtract) {
    return {operands.begin(), operands.end()};
  }
  Value part = operands[0];
  for (const ir::Operand index : operands.subspan(1)) {
    const ir::Instruction& whole = module_[part];
    const bool lists_parts =
        whole.op == Op::SpecConstantComposite || whole.op == Op::ConstantComposite;
    if (!lists_parts || index.index >= whole.operand_count()) {
      return {};
    }
    part = whole.operand(index.index);
  }
  return {part};
}

std::optional<eval::Lane> Defaults::compute(Value constant) const {
  if (module_.op(constant) != Op::SpecConstantOp) {
    return ir::default_bits(module_, constant);
  }
  const std::vector<Value> inputs = inputs_of(constant);
  std::vector<eval::Lane> lanes(inputs.size());
  std::vector<eval::Operand> operands;
  for (size_t index = 0; index < inputs.size(); ++index) {
    const std::optional<eval::Lane> known = entries_.get(inputs[index]).lane;
    const std::optional<ScalarType> scalar =
        ir::scalar_type_of(module_, module_.type_of(inputs[index]));
    if (!known || !scalar) {
      return std::nullopt;
    }
    lanes[index] = *known;
    operands.push_back({*scalar, {&lanes[index], 1}});
  }
  const std::optional<ScalarType> scalar = ir::scalar_type_of(module_, module_.type_of(constant));
  if (inputs.empty() || !scalar) {
    return std::nullopt;
  }
  const Op op = module_[constant].literal<Op>(0);
  eval::Lane result = lanes[0];
  if (op != Op::CompositeExtract &&
      eval::evaluate(op, operands, {*scalar, {&result, 1}}) == eval::Outcome::Unsupported) {
    return std::nullopt;
  }
  return result;
}

std::optional<eval::Lane> Defaults::lane(Value constant) {
  struct Step {
    Value value;
    bool has_inputs_ready = false;
  };
  std::vector<Step> steps = {{constant}};
  while (!steps.empty()) {
    const Step step = steps.back();
    steps.pop_back();
    if (step.has_inputs_ready) {
      const std::optional<eval::Lane> result = compute(step.value);
      entries_[step.value].lane = result;
    } else if (!entries_.get(step.value).is_visited) {
      entries_[step.value].is_visited = true;
      steps.push_back({step.value, true});
      for (const Value input : inputs_of(step.value)) {
        steps.push_back({input});
      }
    }
  }
  return entries_.get(constant).lane;
}

Number to_number(ScalarType scalar, eval::Lane lane) {
  if (scalar == ScalarType::Bool) {
    return lane != 0;
  }
  if (is_float(scalar)) {
    return eval::to_double(scalar, lane);
  }
  return is_signed_integer(scalar) ? Number(eval::to_integer(scalar, lane)) : Number(lane);
}

}  // namespace gliss::reflection
