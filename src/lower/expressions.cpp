#include "lower/expressions.h"

#include "eval/lane.h"
#include "lower/builtins/builtin_call.h"
#include "lower/composites.h"
#include "lower/conditionals.h"
#include "lower/constants.h"
#include "lower/constructors.h"
#include "lower/conversions.h"
#include "lower/debug/source_info.h"
#include "lower/functions.h"
#include "lower/operators.h"
#include "lower/types.h"

namespace gliss::lower {
namespace {

using glsl::ExprKind;
using glsl::Operator;
using glsl::TypeKind;

// A constant of a type without arithmetic would need that type's capability, so a wider constant is
// narrowed at run time.
Value narrowed_constant(Context& context, ExprId id) {
  const glsl::Type& type = context.shader.type_of(id);
  const ScalarType wide = arithmetic_type(context, type.scalar);
  SmallVector<Value, 4> lanes;
  for (const eval::Lane lane : context.shader.lanes(id)) {
    lanes.push_back(context.builder.constant(wide, eval::convert(type.scalar, wide, lane)));
  }
  const Value wide_type = with_scalar(context, type_of(context, id), wide);
  const Value value = type.is(TypeKind::Scalar) ? lanes[0] : compose(context, wide_type, lanes);
  return convert_scalars(context, value, type.scalar);
}

Value constant_value(Context& context, ExprId id) {
  const glsl::Type& type = context.shader.type_of(id);
  if (!context.has_arithmetic(type.scalar) && type.is_scalar_or_vector() &&
      context.shader[id].kind == ExprKind::Constant) {
    return narrowed_constant(context, id);
  }
  return lower_constant(context, id);
}

Value read(Context& context, ExprId id) { return load(context, lower_lvalue(context, id)); }

Value array_length(Context& context, ExprId array, uint32_t bits) {
  const uint32_t member = context.shader[array].payload;
  const LValue holder = lower_lvalue(context, context.shader.operand(array, 0));
  const glsl::Type& type = context.types[context.types.members(holder.type)[member].type];
  if (!type.is_unsized_array()) {
    return lower_extent(context, type.length);
  }
  return context.emit(Op::ArrayLength, context.builder.scalar_type(integer_type(bits, false)),
                      {pointer_to(context, holder), ir::literal(member)});
}

Value lower_length(Context& context, ExprId id) {
  const ExprId operand = context.shader.operand(id, 0);
  const glsl::Type& type = context.shader.type_of(operand);
  Value length;
  if (type.is_cooperative_matrix()) {
    const Op op = type.is(TypeKind::CooperativeMatrix) ? Op::CooperativeMatrixLengthKHR
                                                       : Op::CooperativeMatrixLengthNV;
    length = context.emit(op, context.builder.uint_type(), {type_of(context, operand)});
  } else if (type.is_unsized_array()) {
    length = array_length(context, operand, bit_width(context.shader.type_of(id).scalar));
  } else {
    length = lower_extent(context, type.length);
  }
  return convert_scalars(context, length, context.shader.type_of(id).scalar);
}

// A single opaque object can at least be loaded.
bool has_no_value(const Context& context, ExprId expr) {
  return context.shader.type_of(expr).traits.has_any({glsl::Trait::Array, glsl::Trait::Struct}) &&
         context.types.is_never_copied(context.shader[expr].type);
}

Value finish_binary(Context& context, ExprId id, Value left) {
  const Operator op = context.shader[id].op;
  const std::span<const ExprId> operands = context.shader.operands(id);
  if (op == Operator::LogicalAnd || op == Operator::LogicalOr) {
    return lower_short_circuit(context, id, left);
  }
  if (op == Operator::Comma && has_no_value(context, operands[1])) {
    lower_effects(context, operands[1]);
    return {};
  }
  const Value right = lower_value(context, operands[1]);
  if (op == Operator::Comma) {
    return right;
  }
  const bool is_right_reference = context.shader.type_of(operands[1]).is(TypeKind::Reference);
  const TypeId type = context.shader[operands[is_right_reference ? 1 : 0]].type;
  const FlagScope flags(context, id);
  return apply_binary(context, op, type, left, right);
}

// A chain of any length hangs from the left operand, so that is followed in a loop.
Value lower_binary(Context& context, ExprId id) {
  const glsl::Shader& shader = context.shader;
  const size_t outer = context.chain.size();
  ExprId leftmost = id;
  do {
    context.chain.push_back(leftmost);
    leftmost = shader.operand(leftmost, 0);
  } while (shader[leftmost].kind == ExprKind::Binary &&
           shader[leftmost].constness == shader[id].constness);

  Value value;
  if (shader[context.chain.back()].op == Operator::Comma) {
    lower_effects(context, leftmost);
  } else {
    value = lower_value(context, leftmost);
  }
  while (context.chain.size() > outer) {
    const ExprId next = context.chain.back();
    context.chain.pop_back();
    value = finish_binary(context, next, value);
  }
  return value;
}

// ESSL 3.20 section 4.7.3: an operation has the highest precision of its operands, though what a
// compound assignment stores has the target's.
ir::InstructionFlags flags_of_compound_operation(const Context& context, ExprId assignment) {
  const glsl::Precision right = context.shader[context.shader.operand(assignment, 1)].precision;
  const ir::InstructionFlags flags = flags_of(context, assignment);
  return right == glsl::Precision::High ? flags - ir::Flag::RelaxedPrecision : flags;
}

Value lower_assignment(Context& context, ExprId id) {
  const Operator op = context.shader[id].op;
  const std::span<const ExprId> operands = context.shader.operands(id);
  const LValue target = lower_lvalue(context, operands[0]);
  Value value = lower_value(context, operands[1]);
  if (op != Operator::None) {
    const Value old = load(context, target);
    const FlagScope flags(context, flags_of_compound_operation(context, id));
    value = apply_binary(context, op, context.shader[operands[0]].type, old, value);
  }
  store(context, target, value);
  return value;
}

Value lower_step(Context& context, ExprId id) {
  const glsl::Expr& expr = context.shader[id];
  const LValue target = lower_lvalue(context, context.shader.operand(id, 0));
  const glsl::Type& type = context.types[expr.type];
  const ScalarType scalar = type.is(TypeKind::Reference) ? ScalarType::Int : type.scalar;
  const Value one = context.builder.constant(scalar, eval::convert(ScalarType::Int, scalar, 1));
  const Value old = load(context, target);
  Value stepped;
  {
    const FlagScope flags(context, id);
    stepped = apply_binary(context, expr.op, expr.type, old, one);
  }
  store(context, target, stepped);
  return expr.kind == ExprKind::PreStep ? stepped : old;
}

Value lower_with_one_operand(Context& context, ExprId id) {
  const glsl::Expr& expr = context.shader[id];
  const ExprId operand = context.shader.operand(id, 0);
  const Value value = lower_value(context, operand);
  const FlagScope flags(context, id);
  switch (expr.kind) {
    case ExprKind::Unary:
      return apply_unary(context, expr.op, value);
    case ExprKind::Convert:
      return convert(context, value, context.shader[operand].type, expr.type);
    default:
      return context.emit(Op::CopyObject, context.module.type_of(value), {value});
  }
}

// Saves converting a struct or an array to its plain layout and back.
void assign_aggregate(Context& context, ExprId id) {
  const LValue target = lower_lvalue(context, context.shader.operand(id, 0));
  copy(context, target, lower_lvalue(context, context.shader.operand(id, 1)));
}

}  // namespace

Value lower_operation(Context& context, ExprId expr) {
  switch (context.shader[expr].kind) {
    case ExprKind::Variable:
    case ExprKind::Member:
    case ExprKind::Index:
    case ExprKind::Swizzle:
      return read(context, expr);
    case ExprKind::Length:
      return lower_length(context, expr);
    case ExprKind::Unary:
    case ExprKind::Convert:
      return lower_with_one_operand(context, expr);
    case ExprKind::NonUniform:
      return context.shader.type_of(expr).has(glsl::Trait::Opaque)
                 ? read(context, expr)
                 : lower_with_one_operand(context, expr);
    case ExprKind::Binary:
      return lower_binary(context, expr);
    case ExprKind::Select:
      return lower_select(context, expr);
    case ExprKind::Assign:
      return lower_assignment(context, expr);
    case ExprKind::PreStep:
    case ExprKind::PostStep:
      return lower_step(context, expr);
    case ExprKind::Construct:
      return context.shader.type_of(expr).is(TypeKind::CombinedSampler)
                 ? read(context, expr)
                 : lower_constructor(context, expr);
    case ExprKind::Call:
      return lower_call(context, expr);
    case ExprKind::BuiltinCall:
      return lower_builtin_call(context, expr);
    case ExprKind::FunctionName:
      return function_value(context, context.shader[expr].function());
    case ExprKind::Constant:
    case ExprKind::Zero:
    case ExprKind::WorkgroupSize:
    case ExprKind::String:
      return lower_constant(context, expr);
    case ExprKind::Error:
    case ExprKind::InitializerList:
      break;
  }
  assert(false && "the checker leaves no such node in a shader without errors");
  return {};
}

Value lower_value(Context& context, ExprId expr) {
  const FlagScope no_flags(context, ir::InstructionFlags{});
  if (context.shader[expr].is_constant()) {
    return constant_value(context, expr);
  }
  const ir::SourcePositionId outer_line = context.builder.position();
  set_line(context, context.shader[expr].span);
  const Value value =
      context.recursion.descend([&context, expr] { return lower_operation(context, expr); });
  context.builder.set_position(outer_line);
  return value;
}

void lower_effects(Context& context, ExprId expr) {
  const glsl::Expr& node = context.shader[expr];
  const glsl::Type& type = context.types[node.type];
  const bool is_aggregate = type.is(TypeKind::Struct) || type.is(TypeKind::Array);
  const bool is_named = node.kind == ExprKind::Variable || node.kind == ExprKind::Member ||
                        node.kind == ExprKind::Index;
  if (node.is_constant()) {
    return;
  }
  if (node.kind == ExprKind::NonUniform) {
    context.recursion.descend([&] { lower_effects(context, context.shader.operand(expr, 0)); });
  } else if (node.kind == ExprKind::Assign && is_aggregate) {
    assign_aggregate(context, expr);
  } else if (is_named && (is_aggregate || type.has(glsl::Trait::Opaque))) {
    // Some of these, such as a run-time sized array, cannot be loaded.
    if (node.flags.has(glsl::ExprFlag::SideEffects)) {
      lower_lvalue(context, expr);
    }
  } else {
    lower_value(context, expr);
  }
}

}  // namespace gliss::lower
