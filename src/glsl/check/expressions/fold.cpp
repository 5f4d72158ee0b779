#include "glsl/check/expressions/fold.h"

#include <algorithm>

#include "base/small_vector.h"
#include "eval/evaluate.h"
#include "glsl/check/expressions/make_expr.h"

namespace gliss::glsl {
namespace {

using spirv::Op;

// From these versions on, a comma never gives a constant expression.
constexpr Availability kCommaIsNotConstant = since(430, 300);

Op binary_opcode(Operator op, const Type& left, const Type& right) {
  if (op == Operator::Multiply && left.is(TypeKind::Matrix) && !right.is(TypeKind::Scalar)) {
    return right.is(TypeKind::Matrix) ? Op::MatrixTimesMatrix : Op::MatrixTimesVector;
  }
  if (op == Operator::Multiply && left.is(TypeKind::Vector) && right.is(TypeKind::Matrix)) {
    return Op::VectorTimesMatrix;
  }
  return lanewise_opcode(op, left.scalar);
}

// Advances both pointers past a value of `type`.
bool are_equal(const Types& types, TypeId type, const eval::Lane*& left, const eval::Lane*& right) {
  const Type& shape = types[type];
  if (shape.is(TypeKind::Struct)) {
    const std::span<const Member> members = types.members(type);
    return std::all_of(members.begin(), members.end(), [&](const Member& member) {
      return are_equal(types, member.type, left, right);
    });
  }
  for (uint32_t index = 0; index < (shape.is_basic() ? shape.lane_count : shape.length.value);
       ++index) {
    if (!shape.is_basic()) {
      if (!are_equal(types, shape.element, left, right)) {
        return false;
      }
      continue;
    }
    const eval::Lane first = *left++;
    const eval::Lane second = *right++;
    if (is_float(shape.scalar)
            ? eval::to_double(shape.scalar, first) != eval::to_double(shape.scalar, second)
            : first != second) {
      return false;
    }
  }
  return true;
}

void fold_equality(Context& context, ExprId expr) {
  const Shader& shader = context.shader;
  const ExprId first = shader.operand(expr, 0);
  const eval::Lane* left = shader.lanes(first).data();
  const eval::Lane* right = shader.lanes(shader.operand(expr, 1)).data();
  const bool equal = are_equal(context.types, shader[first].type, left, right);
  const eval::Lane result[] = {equal == (shader[expr].op == Operator::Equal) ? 1U : 0U};
  set_value(context, expr, result);
}

void fold_lanes(Context& context, ExprId expr) {
  const Shader& shader = context.shader;
  const std::span<const ExprId> operands = shader.operands(expr);
  SmallVector<eval::Operand, 2> values;
  for (const ExprId operand : operands) {
    const Type& type = shader.type_of(operand);
    values.push_back({type.scalar, shader.lanes(operand), type.columns});
  }

  const Type& type = shader.type_of(expr);
  SmallVector<eval::Lane, 16> lanes(type.lane_count, 0);
  if (evaluate_operation(shader, shader[expr], values, {type.scalar, lanes})) {
    set_value(context, expr, lanes);
  }
}

// OpSpecConstantOp computes with integers and bools, and cannot reduce a vector to one answer.
bool can_specialize(const Shader& shader, ExprId expr) {
  const Type& result = shader.type_of(expr);
  if (shader[expr].kind == ExprKind::Select) {
    return result.is_scalar_or_vector();
  }
  const Type& operand = shader.type_of(shader.operand(expr, 0));
  const Operator op = shader[expr].op;
  const bool reduces = is_equality(op) && operand.kind != result.kind;
  return operand.is_scalar_or_vector() && !is_float(operand.scalar) && !reduces &&
         op != Operator::Comma;
}

}  // namespace

bool evaluate_operation(const Shader& shader, const Expr& operation,
                        std::span<const eval::Operand> values, eval::Result result) {
  const std::span<const ExprId> operands = shader.expr_lists[operation.operands];
  const Op opcode = binary_opcode(operation.op, shader.type_of(operands.front()),
                                  shader.type_of(operands.back()));
  return eval::evaluate(opcode, values, result) != eval::Outcome::Unsupported;
}

void fold_operation(Context& context, ExprId expr) {
  const Shader& shader = context.shader;
  const std::span<const ExprId> operands = shader.operands(expr);
  if (!have_values(context, operands) ||
      (constness_of(context, operands) != Constness::Folded && !can_specialize(shader, expr))) {
    return;
  }
  if (shader[expr].kind == ExprKind::Select) {
    share_value(context, expr,
                shader[operands[shader.lanes(operands[0])[0] != 0 ? 1 : 2]].first_lane);
    return;
  }
  switch (shader[expr].op) {
    case Operator::Comma:
      if (!context.has(kCommaIsNotConstant)) {
        share_value(context, expr, shader[operands.back()].first_lane);
      }
      break;
    case Operator::Plus:
      share_value(context, expr, shader[operands.back()].first_lane);
      break;
    case Operator::Equal:
    case Operator::NotEqual:
      fold_equality(context, expr);
      break;
    default:
      fold_lanes(context, expr);
      break;
  }
}

}  // namespace gliss::glsl
