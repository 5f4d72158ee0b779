#include "passes/optimize/constants.h"

#include <algorithm>
#include <array>

#include "base/small_vector.h"
#include "eval/evaluate.h"
#include "ir/types.h"

namespace gliss::passes {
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
std::optional<Shape> shape_of(const ir::Module& module, Value type) {
  uint32_t columns = 1;
  if (module.op(type) == Op::TypeMatrix) {
    columns = module[type].literal(1);
    type = module[type].operand(0);
  }
  const Op op = module.op(type);
  if (op != Op::TypeVector && op != Op::TypeFloat && op != Op::TypeInt && op != Op::TypeBool) {
    return std::nullopt;
  }
  const std::optional<ScalarType> scalar = ir::scalar_type_of(module, type);
  const uint32_t rows = ir::component_count(module, type);
  if (!scalar || is_storage_float(*scalar) || uint64_t{rows} * columns > kMaxLanes) {
    return std::nullopt;
  }
  return Shape{*scalar, rows, columns};
}

bool read_lanes(Context& context, Value constant, Shape shape, Lanes& lanes) {
  for (uint32_t column = 0; column < shape.columns; ++column) {
    const Value vector = shape.columns > 1 ? constant_part(context, constant, column) : constant;
    for (uint32_t row = 0; row < shape.rows; ++row) {
      const Value scalar = shape.rows > 1 ? constant_part(context, vector, row) : vector;
      const std::optional<uint64_t> bits = ir::constant_bits(context.module, scalar);
      if (!bits) {
        return false;
      }
      lanes[column * shape.rows + row] = *bits;
    }
  }
  return true;
}

Value make_constant(Context& context, Value type, Shape shape, const Lanes& lanes) {
  ir::Builder& builder = context.builder;
  const Value column_type = shape.columns > 1 ? context.module[type].operand(0) : type;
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

template <typename Operation>
Value evaluate_on_constants(Context& context, Operation operation, Value type,
                            std::span<const Value> operands) {
  const ir::Module& module = context.module;
  const auto is_constant = [&](Value operand) { return is_plain_constant(module.op(operand)); };
  if (operands.empty() || operands.size() > kMaxOperands ||
      !std::all_of(operands.begin(), operands.end(), is_constant)) {
    return {};
  }
  const std::optional<Shape> result = shape_of(module, type);
  if (!result) {
    return {};
  }
  bool involves_floats = is_float(result->scalar);
  bool may_make_constant = context.facts.computes_in(result->scalar);
  std::array<Lanes, kMaxOperands> lanes;
  std::array<eval::Operand, kMaxOperands> inputs;
  for (size_t index = 0; index < operands.size(); ++index) {
    const std::optional<Shape> shape = shape_of(module, module.type_of(operands[index]));
    if (!shape || !read_lanes(context, operands[index], *shape, lanes[index])) {
      return {};
    }
    inputs[index] = {shape->scalar, std::span(lanes[index]).first(shape->lane_count()),
                     shape->columns};
    involves_floats |= is_float(shape->scalar);
    may_make_constant |= shape->scalar == result->scalar;
  }
  if (!may_make_constant || (involves_floats && context.facts.has_float_controls)) {
    return {};
  }
  Lanes output{};
  const eval::Outcome outcome =
      eval::evaluate(operation, std::span(inputs).first(operands.size()),
                     {result->scalar, std::span(output).first(result->lane_count())});
  return outcome == eval::Outcome::Evaluated ? make_constant(context, type, *result, output)
                                             : Value{};
}

}  // namespace

Value constant_part(Context& context, Value composite, uint32_t index) {
  const ir::Instruction& constant = context.module[composite];
  switch (constant.op) {
    case Op::ConstantComposite:
    case Op::SpecConstantComposite:
      // A cooperative matrix has one operand for all its components.
      return constant.operand(std::min(index, constant.operand_count() - 1));
    case Op::ConstantCompositeReplicateEXT:
      return constant.operand(0);
    case Op::Undef:
      return context.builder.undef(ir::part_type(context.module, constant.type, index));
    case Op::ConstantNull: {
      const Value type = ir::part_type(context.module, constant.type, index);
      const std::optional<Shape> shape = shape_of(context.module, type);
      return shape ? make_constant(context, type, *shape, {}) : context.builder.null_constant(type);
    }
    default:
      return {};
  }
}

std::optional<eval::Lane> splat_bits(const ir::Module& module, Value value) {
  const ir::Instruction& constant = module[value];
  if (!is_plain_constant(constant.op)) {
    return std::nullopt;
  }
  if (module.op(constant.type) != Op::TypeVector) {
    return ir::constant_bits(module, value);
  }
  if (constant.op == Op::ConstantNull) {
    return 0;
  }
  const std::span<const Value> parts = constant.operands();
  const bool is_splat = std::equal(parts.begin() + 1, parts.end(), parts.begin());
  return is_splat ? ir::constant_bits(module, parts[0]) : std::nullopt;
}

Value splat_constant(Context& context, Value type, eval::Lane bits) {
  const std::optional<Shape> shape = shape_of(context.module, type);
  if (!shape || shape->columns > 1) {
    return {};
  }
  Lanes lanes;
  lanes.fill(bits);
  return make_constant(context, type, *shape, lanes);
}

Value evaluate(Context& context, Op op, Value type, std::span<const Value> operands) {
  return evaluate_on_constants(context, op, type, operands);
}

Value fold_constant(Context& context, Value value) {
  const ir::Instruction& instruction = context.module[value];
  if (spirv::shape(instruction.op).leading_ids != spirv::kAllIds) {
    const std::optional<spirv::Std450> function = ir::as_std450(context.module, value);
    if (function) {
      return evaluate_on_constants(context, *function, instruction.type,
                                   ir::ext_inst_arguments(instruction));
    }
    const uint8_t id_count = spirv::shape(instruction.op).leading_ids;
    if (id_count == spirv::kIrregularIds || id_count < instruction.operand_count()) {
      return {};
    }
  }
  return evaluate_on_constants(context, instruction.op, instruction.type, instruction.operands());
}

}  // namespace gliss::passes
