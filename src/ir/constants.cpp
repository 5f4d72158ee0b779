#include "ir/constants.h"

#include <algorithm>
#include <array>
#include <vector>

#include "base/small_vector.h"
#include "eval/evaluate.h"
#include "ir/types.h"
#include "ir/views.h"
#include "spirv/grammar.h"

namespace gliss::ir {
namespace {

constexpr size_t kMaxLanes = 16;
constexpr size_t kMaxOperands = 4;

using Lanes = std::array<eval::Lane, kMaxLanes>;

struct Shape {
  ScalarType scalar;
  uint32_t rows;
  uint32_t columns;

  uint32_t lane_count() const { return rows * columns; }
};

// Of a scalar, vector or matrix type.
std::optional<Shape> shape_of(const Module& module, Value type) {
  uint32_t columns = 1;
  if (module.op(type) == Op::TypeMatrix) {
    columns = MatrixType(module, type).column_count();
    type = MatrixType(module, type).column();
  }
  const Op op = module.op(type);
  if (op != Op::TypeVector && op != Op::TypeFloat && op != Op::TypeInt && op != Op::TypeBool) {
    return std::nullopt;
  }
  const std::optional<ScalarType> scalar = scalar_type_of(module, type);
  const uint32_t rows = component_count(module, type);
  if (!scalar || is_storage_float(*scalar) || uint64_t{rows} * columns > kMaxLanes) {
    return std::nullopt;
  }
  return Shape{*scalar, rows, columns};
}

bool read_lanes(Builder& builder, Value constant, Shape shape, Lanes& lanes) {
  for (uint32_t column = 0; column < shape.columns; ++column) {
    const Value vector = shape.columns > 1 ? constant_part(builder, constant, column) : constant;
    for (uint32_t row = 0; row < shape.rows; ++row) {
      const Value scalar = shape.rows > 1 ? constant_part(builder, vector, row) : vector;
      const std::optional<uint64_t> bits = constant_bits(builder.module(), scalar);
      if (!bits) {
        return false;
      }
      lanes[column * shape.rows + row] = *bits;
    }
  }
  return true;
}

Value make_constant(Builder& builder, Value type, Shape shape, const Lanes& lanes) {
  const Value column_type = shape.columns > 1 ? MatrixType(builder.module(), type).column() : type;
  std::array<Value, kMaxLanes> columns;
  for (uint32_t column = 0; column < shape.columns; ++column) {
    std::array<Value, kMaxLanes> rows;
    for (uint32_t row = 0; row < shape.rows; ++row) {
      rows[row] = builder.constant(shape.scalar, lanes[column * shape.rows + row]);
    }
    columns[column] =
        shape.rows > 1 ? builder.composite_constant(column_type, std::span(rows).first(shape.rows))
                       : rows[0];
  }
  return shape.columns > 1
             ? builder.composite_constant(type, std::span(columns).first(shape.columns))
             : columns[0];
}

bool are_plain_constants(const Module& module, std::span<const Value> values) {
  return std::ranges::all_of(values,
                             [&](Value each) { return is_plain_constant(module.op(each)); });
}

template <typename Operation>
Value evaluate_lanes(Builder& builder, Operation operation, Value type,
                     std::span<const Value> operands, IfUndefined if_undefined) {
  const Module& module = builder.module();
  if (operands.empty() || operands.size() > kMaxOperands ||
      !are_plain_constants(module, operands)) {
    return {};
  }
  const std::optional<Shape> result = shape_of(module, type);
  if (!result) {
    return {};
  }
  std::array<Lanes, kMaxOperands> lanes;
  std::array<eval::Operand, kMaxOperands> inputs;
  for (size_t index = 0; index < operands.size(); ++index) {
    const std::optional<Shape> shape = shape_of(module, module.type_of(operands[index]));
    if (!shape || !read_lanes(builder, operands[index], *shape, lanes[index])) {
      return {};
    }
    inputs[index] = {shape->scalar, std::span(lanes[index]).first(shape->lane_count()),
                     shape->columns};
  }
  Lanes output{};
  const eval::Outcome outcome =
      eval::evaluate(operation, std::span(inputs).first(operands.size()),
                     {result->scalar, std::span(output).first(result->lane_count())});
  const bool has_value =
      outcome == eval::Outcome::Evaluated ||
      (outcome == eval::Outcome::Undefined && if_undefined == IfUndefined::Harmless);
  return has_value ? make_constant(builder, type, *result, output) : Value{};
}

// The most parts of a composite that is spelled out in order to change one of them.
constexpr uint32_t kMaxRebuiltParts = 1024;

uint32_t known_part_count(const Module& module, Value constant) {
  return part_count(module, module.type_of(constant)).value_or(0);
}

Value extracted(Builder& builder, Value composite, Operands path) {
  for (const Operand index : path) {
    const bool is_inside = index.index < known_part_count(builder.module(), composite);
    composite = is_inside ? constant_part(builder, composite, index.index) : Value{};
  }
  return composite;
}

template <typename PartAt>
Value gathered(Builder& builder, Value type, const PartAt& part_at) {
  const uint32_t count = part_count(builder.module(), type).value_or(0);
  if (count == 0 || count > kMaxRebuiltParts) {
    return {};
  }
  SmallVector<Value, 4> parts;
  for (uint32_t index = 0; index < count; ++index) {
    parts.push_back(part_at(index));
  }
  return are_plain_constants(builder.module(), parts) ? builder.composite_constant(type, parts)
                                                      : Value{};
}

// Recurses as deeply as the composite's type nests, which the reader and the checker limit.
Value inserted(Builder& builder, Value part, Value composite, Operands path) {
  if (path.empty()) {
    return part;
  }
  return gathered(builder, builder.module().type_of(composite), [&](uint32_t index) {
    const Value old = constant_part(builder, composite, index);
    return index == path.front().index ? inserted(builder, part, old, path.subspan(1)) : old;
  });
}

Value shuffled(Builder& builder, Value type, Value first, Value second, Operands picks) {
  const uint32_t first_count = known_part_count(builder.module(), first);
  return gathered(builder, type, [&](uint32_t index) {
    const uint32_t pick = index < picks.size() ? picks[index].index : UINT32_MAX;
    return pick < first_count ? extracted(builder, first, {literal(pick)})
                              : extracted(builder, second, {literal(pick - first_count)});
  });
}

std::span<const Value> inputs_of(const Instruction& constant) {
  if (constant.op == Op::SpecConstantOp) {
    return spec_op_inputs(constant);
  }
  const bool is_composite = constant.op == Op::SpecConstantComposite ||
                            constant.op == Op::SpecConstantCompositeReplicateEXT;
  return is_composite ? constant.operands() : std::span<const Value>();
}

}  // namespace

Value constant_part(Builder& builder, Value composite, uint32_t index) {
  const Instruction& constant = builder.module()[composite];
  switch (constant.op) {
    case Op::ConstantComposite:
    case Op::SpecConstantComposite:
      // A cooperative matrix has one operand for all its components.
      return constant.operand(std::min(index, constant.operand_count() - 1));
    case Op::ConstantCompositeReplicateEXT:
      return Replicate(constant).part();
    case Op::Undef:
      return builder.undef(part_type(builder.module(), constant.type, index));
    case Op::ConstantNull: {
      const Value type = part_type(builder.module(), constant.type, index);
      const std::optional<Shape> shape = shape_of(builder.module(), type);
      return shape ? make_constant(builder, type, *shape, {}) : builder.null_constant(type);
    }
    default:
      return {};
  }
}

std::optional<eval::Lane> splat_bits(const Module& module, Value value) {
  const Instruction& constant = module[value];
  if (!is_plain_constant(constant.op)) {
    return std::nullopt;
  }
  if (module.op(constant.type) != Op::TypeVector) {
    return constant_bits(module, value);
  }
  if (constant.op == Op::ConstantNull) {
    return 0;
  }
  const std::span<const Value> parts = constant.operands();
  const bool is_splat = std::equal(parts.begin() + 1, parts.end(), parts.begin());
  return is_splat ? constant_bits(module, parts[0]) : std::nullopt;
}

Value splat_constant(Builder& builder, Value type, eval::Lane bits) {
  const std::optional<Shape> shape = shape_of(builder.module(), type);
  if (!shape || shape->columns > 1) {
    return {};
  }
  Lanes lanes;
  lanes.fill(bits);
  return make_constant(builder, type, *shape, lanes);
}

Value evaluate(Builder& builder, Op op, Value type, std::span<const Value> operands,
               IfUndefined if_undefined) {
  return evaluate_lanes(builder, op, type, operands, if_undefined);
}

Value evaluate(Builder& builder, spirv::Std450 op, Value type, std::span<const Value> operands) {
  return evaluate_lanes(builder, op, type, operands, IfUndefined::Nothing);
}

std::span<const Value> spec_op_inputs(const Instruction& spec_op) {
  const Instruction operation = spec_op.specialized_operation();
  const std::span<const Value> operands = operation.operands();
  const uint8_t id_count = spirv::shape(operation.op).leading_ids;
  if (id_count == spirv::kIrregularIds) {
    return {};
  }
  return id_count == spirv::kAllIds ? operands
                                    : operands.first(std::min<size_t>(id_count, operands.size()));
}

Value evaluate_spec_op(Builder& builder, const Instruction& spec_op, std::span<const Value> inputs,
                       IfUndefined if_undefined) {
  const Instruction operation = spec_op.specialized_operation();
  const Op op = operation.op;
  const Operands literals = operation.operands().subspan(inputs.size());
  if (op == Op::CompositeExtract && inputs.size() == 1) {
    return extracted(builder, inputs[0], literals);
  }
  if (op == Op::CompositeInsert && inputs.size() == 2) {
    return inserted(builder, inputs[0], inputs[1], literals);
  }
  if (op == Op::VectorShuffle && inputs.size() == 2) {
    return shuffled(builder, spec_op.type, inputs[0], inputs[1], literals);
  }
  return literals.empty() ? evaluate(builder, op, spec_op.type, inputs, if_undefined) : Value{};
}

// Needs the values of the constant's inputs.
Value Defaults::compute(Value constant) {
  Module& module = builder_.module();
  const Instruction& instruction = module[constant];
  SmallVector<Value> inputs;
  for (const Value input : inputs_of(instruction)) {
    inputs.push_back(is_plain_constant(module.op(input)) ? input : entries_.get(input).value);
  }
  if (!are_plain_constants(module, inputs)) {
    return {};
  }
  switch (instruction.op) {
    case Op::SpecConstantOp:
      return evaluate_spec_op(builder_, instruction, inputs, IfUndefined::Harmless);
    case Op::SpecConstantComposite:
      return builder_.composite_constant(instruction.type, inputs);
    case Op::SpecConstantCompositeReplicateEXT:
      return module.intern(Op::ConstantCompositeReplicateEXT, instruction.type, inputs);
    default:
      const std::optional<ScalarType> scalar = scalar_type_of(module, instruction.type);
      const std::optional<uint64_t> bits = default_bits(module, constant);
      return scalar && bits ? builder_.constant(*scalar, *bits) : Value{};
  }
}

// With a stack of its own, since a chain of constants can be of any length.
Value Defaults::value(Value constant) {
  const Module& module = builder_.module();
  if (is_plain_constant(module.op(constant))) {
    return constant;
  }
  struct Step {
    Value value;
    bool has_inputs_ready = false;
  };
  std::vector<Step> steps = {{constant}};
  while (!steps.empty()) {
    const Step step = steps.back();
    steps.pop_back();
    if (step.has_inputs_ready) {
      const Value result = compute(step.value);
      entries_[step.value].value = result;
    } else if (!entries_.get(step.value).is_visited) {
      entries_[step.value].is_visited = true;
      steps.push_back({step.value, true});
      for (const Value input : inputs_of(module[step.value])) {
        steps.push_back({input});
      }
    }
  }
  return entries_.get(constant).value;
}

}  // namespace gliss::ir
