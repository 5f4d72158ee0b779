#include "lower/operators.h"

#include <algorithm>

#include "lower/composites.h"
#include "lower/conversions.h"
#include "lower/counted_loop.h"
#include "lower/types.h"

namespace gliss::lower {
namespace {

using glsl::Operator;
using glsl::TypeKind;

enum class Shape : uint8_t { Scalar, Vector, Matrix, CooperativeMatrix };

Shape shape_of(const Context& context, Value value) {
  switch (context.module.op(context.module.type_of(value))) {
    case Op::TypeVector:
    case Op::TypeVectorIdEXT:
      return Shape::Vector;
    case Op::TypeMatrix:
      return Shape::Matrix;
    case Op::TypeCooperativeMatrixKHR:
    case Op::TypeCooperativeMatrixNV:
      return Shape::CooperativeMatrix;
    default:
      return Shape::Scalar;
  }
}

uint32_t column_count(const Context& context, Value matrix) {
  return context.module[context.module.type_of(matrix)].literal(1);
}

Value column_type(const Context& context, Value matrix) {
  return context.module[context.module.type_of(matrix)].operand(0);
}

// A scalar operand is widened to the shape of the other. In a shift it keeps its own scalar type.
Value widen(Context& context, Value operand, Value shape) {
  if (context.module.type_of(operand) == shape || shape_of(context, operand) != Shape::Scalar) {
    return operand;
  }
  return splat(context, operand, with_scalar(context, shape, scalar_of(context, operand)));
}

Value apply_to_lanes(Context& context, Operator op, Value left, Value right) {
  const Value type = context.module.type_of(
      shape_of(context, left) == Shape::Scalar && shape_of(context, right) != Shape::Scalar ? right
                                                                                            : left);
  const Op opcode = glsl::lanewise_opcode(op, scalar_of(context, left));
  const bool compares = op >= Operator::Less && op <= Operator::NotEqual;
  return context.emit(opcode, compares ? with_scalar(context, type, ScalarType::Bool) : type,
                      {widen(context, left, type), widen(context, right, type)});
}

Value apply_to_columns(Context& context, Operator op, Value left, Value right) {
  const Value matrix = shape_of(context, left) == Shape::Matrix ? left : right;
  left = widen(context, left, column_type(context, matrix));
  right = widen(context, right, column_type(context, matrix));
  const auto column = [&context](Value operand, uint32_t index) {
    return shape_of(context, operand) == Shape::Matrix ? extract(context, operand, index) : operand;
  };
  SmallVector<Value, 4> columns;
  for (uint32_t index = 0; index < column_count(context, matrix); ++index) {
    const Value left_column = column(left, index);
    columns.push_back(apply_to_lanes(context, op, left_column, column(right, index)));
  }
  return compose(context, context.module.type_of(matrix), columns);
}

// Null for a product that is taken lane by lane.
Value linear_product(Context& context, Value left, Value right) {
  if (shape_of(context, left) == Shape::Scalar) {
    std::swap(left, right);
  }
  const Shape left_shape = shape_of(context, left);
  const Shape right_shape = shape_of(context, right);
  if (right_shape == Shape::Scalar) {
    if (left_shape == Shape::Scalar ||
        (left_shape == Shape::Vector && !is_float(scalar_of(context, left)))) {
      return {};
    }
    return context.emit(left_shape == Shape::Vector ? Op::VectorTimesScalar : Op::MatrixTimesScalar,
                        context.module.type_of(left), {left, right});
  }
  if (left_shape == Shape::Matrix && right_shape == Shape::Matrix) {
    const Value type =
        context.builder.matrix_type(column_type(context, left), column_count(context, right));
    return context.emit(Op::MatrixTimesMatrix, type, {left, right});
  }
  if (left_shape == Shape::Matrix) {
    return context.emit(Op::MatrixTimesVector, column_type(context, left), {left, right});
  }
  if (right_shape == Shape::Matrix) {
    const Value type =
        context.builder.vector_type(scalar_of(context, left), column_count(context, right));
    return context.emit(Op::VectorTimesMatrix, type, {left, right});
  }
  return {};
}

// Either operand of an addition may be the reference.
Value apply_to_reference(Context& context, Operator op, TypeId type, Value left, Value right) {
  ir::Builder& builder = context.builder;
  if (!ir::is_pointer(context.module, context.module.type_of(left))) {
    std::swap(left, right);
  }
  const Value address_type = builder.scalar_type(ScalarType::Uint64);
  const Value stride =
      builder.constant(ScalarType::Uint64, context.footprints.reference_stride(type));
  const Value address = builder.emit(Op::ConvertPtrToU, address_type, {left});
  if (ir::is_pointer(context.module, context.module.type_of(right))) {
    const Value count_type = builder.scalar_type(ScalarType::Int64);
    const Value other = builder.emit(Op::ConvertPtrToU, address_type, {right});
    const Value bytes = builder.emit(Op::ISub, count_type, {address, other});
    return builder.emit(Op::SDiv, count_type,
                        {bytes, convert_scalars(context, stride, ScalarType::Int64)});
  }
  const Value count = convert_scalars(context, right, ScalarType::Uint64);
  const Value bytes = builder.emit(Op::IMul, address_type, {count, stride});
  const Value moved =
      builder.emit(op == Operator::Add ? Op::IAdd : Op::ISub, address_type, {address, bytes});
  return builder.emit(Op::ConvertUToPtr, context.module.type_of(left), {moved});
}

// Joins the verdicts on two parts of an == or a !=. The first may be null.
Value join(Context& context, Operator op, Value so_far, Value next) {
  if (!so_far) {
    return next;
  }
  return context.emit(op == Operator::Equal ? Op::LogicalAnd : Op::LogicalOr,
                      context.builder.bool_type(), {so_far, next});
}

Value compare_lanes(Context& context, Operator op, Value left, Value right) {
  const Value lanes = apply_to_lanes(context, op, left, right);
  if (shape_of(context, lanes) == Shape::Scalar) {
    return lanes;
  }
  return context.emit(op == Operator::Equal ? Op::All : Op::Any, context.builder.bool_type(),
                      {lanes});
}

Value compare(Context& context, Operator op, const LValue& left, const LValue& right);

Value compare_by_loop(Context& context, Operator op, const LValue& left, const LValue& right) {
  ir::Builder& builder = context.builder;
  const LValue left_array = in_memory(context, left);
  const LValue right_array = in_memory(context, right);
  const Value verdict = builder.local_variable(builder.bool_type());
  builder.store(verdict, builder.bool_constant(op == Operator::Equal));
  CountedLoop loop(context, context.types[left.type]);
  const Value next = compare(context, op, element_of(context, left_array, loop.index()),
                             element_of(context, right_array, loop.index()));
  builder.store(verdict, join(context, op, builder.load(verdict), next));
  loop.finish();
  return builder.load(verdict);
}

Value compare(Context& context, Operator op, const LValue& left, const LValue& right) {
  const glsl::Type& type = context.types[left.type];
  if (type.is(TypeKind::Reference)) {
    const Value words = context.builder.vector_type(ScalarType::Uint, 2);
    const Value left_words = context.emit(Op::Bitcast, words, {load(context, left)});
    return compare_lanes(context, op, left_words,
                         context.emit(Op::Bitcast, words, {load(context, right)}));
  }
  // OpSpecConstantOp has no OpAll or OpAny.
  const bool has_parts = type.is(TypeKind::Struct) || type.is(TypeKind::Array) ||
                         type.is(TypeKind::Matrix) ||
                         (type.is(TypeKind::Vector) && context.is_in_constant);
  if (!has_parts) {
    const Value left_value = load(context, left);
    return compare_lanes(context, op, left_value, load(context, right));
  }
  if (needs_loop(type) && !context.is_in_constant) {
    return compare_by_loop(context, op, left, right);
  }
  context.check_size();
  Value verdict;
  for (uint32_t index = 0; index < context.types.part_count(left.type); ++index) {
    const LValue left_part = part_of(context, left, index);
    verdict =
        join(context, op, verdict, compare(context, op, left_part, part_of(context, right, index)));
  }
  return verdict;
}

}  // namespace

Value apply_unary(Context& context, Operator op, Value operand) {
  if (op == Operator::Plus) {
    return operand;
  }
  const Value type = context.module.type_of(operand);
  if (shape_of(context, operand) != Shape::Matrix) {
    return context.emit(glsl::lanewise_opcode(op, scalar_of(context, operand)), type, {operand});
  }
  SmallVector<Value, 4> columns;
  for (uint32_t index = 0; index < column_count(context, operand); ++index) {
    columns.push_back(apply_unary(context, op, extract(context, operand, index)));
  }
  return compose(context, type, columns);
}

Value apply_binary(Context& context, Operator op, TypeId type, Value left, Value right) {
  if (op == Operator::Equal || op == Operator::NotEqual) {
    return compare(context, op, lvalue_holding(left, type), lvalue_holding(right, type));
  }
  if (context.types[type].is(TypeKind::Reference)) {
    return apply_to_reference(context, op, type, left, right);
  }
  if (op == Operator::Multiply) {
    if (const Value product = linear_product(context, left, right)) {
      return product;
    }
  }
  if (shape_of(context, left) == Shape::Matrix || shape_of(context, right) == Shape::Matrix) {
    return apply_to_columns(context, op, left, right);
  }
  return apply_to_lanes(context, op, left, right);
}

}  // namespace gliss::lower
