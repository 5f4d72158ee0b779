// Arithmetic, comparisons and conversions.
#include <algorithm>
#include <iterator>
#include <utility>

#include "base/static_table.h"
#include "ir/types.h"
#include "text/common/mentions.h"
#include "text/glsl/expressions.h"
#include "text/glsl/helpers.h"
#include "text/glsl/types.h"

namespace gliss::text::gl {
namespace {

// The sign that the operands must have for GLSL's operator to mean what the instruction does.
enum class Sign : uint8_t { OfResult, OfLeft, Signed, Unsigned };

struct Arithmetic {
  Op op;
  InlineText<3> symbol;
  Sign sign = Sign::OfResult;
};

// Vulkan leaves OpSMod undefined for negative operands, as GLSL does `%`.
constexpr Arithmetic kArithmetic[] = {
    {Op::IAdd, "+"},
    {Op::FAdd, "+"},
    {Op::ISub, "-"},
    {Op::FSub, "-"},
    {Op::IMul, "*"},
    {Op::FMul, "*"},
    {Op::UDiv, "/", Sign::Unsigned},
    {Op::SDiv, "/", Sign::Signed},
    {Op::FDiv, "/"},
    {Op::UMod, "%", Sign::Unsigned},
    {Op::SMod, "%", Sign::Signed},
    {Op::VectorTimesScalar, "*"},
    {Op::MatrixTimesScalar, "*"},
    {Op::VectorTimesMatrix, "*"},
    {Op::MatrixTimesVector, "*"},
    {Op::MatrixTimesMatrix, "*"},
    {Op::ShiftRightLogical, ">>", Sign::Unsigned},
    {Op::ShiftRightArithmetic, ">>", Sign::Signed},
    {Op::ShiftLeftLogical, "<<"},
    {Op::BitwiseOr, "|"},
    {Op::BitwiseXor, "^"},
    {Op::BitwiseAnd, "&"},
};

struct Comparison {
  Op op;
  InlineText<3> symbol;
  // For vectors.
  InlineText<19> function;
  Sign sign = Sign::OfLeft;
  // The instruction holds where this test fails, which differs from the opposite test for a NaN.
  bool is_negated = false;
};

constexpr Comparison kComparisons[] = {
    {Op::LogicalEqual, "==", "equal"},
    {Op::LogicalNotEqual, "!=", "notEqual"},
    {Op::IEqual, "==", "equal"},
    {Op::INotEqual, "!=", "notEqual"},
    {Op::UGreaterThan, ">", "greaterThan", Sign::Unsigned},
    {Op::SGreaterThan, ">", "greaterThan", Sign::Signed},
    {Op::UGreaterThanEqual, ">=", "greaterThanEqual", Sign::Unsigned},
    {Op::SGreaterThanEqual, ">=", "greaterThanEqual", Sign::Signed},
    {Op::ULessThan, "<", "lessThan", Sign::Unsigned},
    {Op::SLessThan, "<", "lessThan", Sign::Signed},
    {Op::ULessThanEqual, "<=", "lessThanEqual", Sign::Unsigned},
    {Op::SLessThanEqual, "<=", "lessThanEqual", Sign::Signed},
    {Op::FOrdEqual, "==", "equal"},
    {Op::FUnordNotEqual, "!=", "notEqual"},
    {Op::FOrdLessThan, "<", "lessThan"},
    {Op::FUnordLessThan, ">=", "greaterThanEqual", Sign::OfLeft, true},
    {Op::FOrdGreaterThan, ">", "greaterThan"},
    {Op::FUnordGreaterThan, "<=", "lessThanEqual", Sign::OfLeft, true},
    {Op::FOrdLessThanEqual, "<=", "lessThanEqual"},
    {Op::FUnordLessThanEqual, ">", "greaterThan", Sign::OfLeft, true},
    {Op::FOrdGreaterThanEqual, ">=", "greaterThanEqual"},
    {Op::FUnordGreaterThanEqual, "<", "lessThan", Sign::OfLeft, true},
};

template <typename Row, size_t Count>
const Row* find_operator(const Row (&rows)[Count], Op op) {
  const Row* row = std::ranges::find(rows, op, &Row::op);
  return row != std::end(rows) ? row : nullptr;
}

ScalarType operand_scalar(Context& context, Value instruction, Sign sign) {
  const ScalarType left = scalar_of(context, ir::Binary(context.module, instruction).left());
  if (sign == Sign::OfLeft || !is_integer(left)) {
    return left;
  }
  return sign == Sign::OfResult ? scalar_of(context, instruction)
                                : integer_type(bit_width(left), sign == Sign::Signed);
}

bool is_vector(const ir::Module& module, Value value) {
  return module.op(module.type_of(value)) == Op::TypeVector;
}

bool is_shift(const Arithmetic& row) {
  return row.symbol.view() == "<<" || row.symbol.view() == ">>";
}

// The scalar of `vec3(x)`, which an operator widens by itself; or else null.
Value splatted_scalar(Context& context, Value value) {
  const ir::Module& module = context.module;
  const bool is_in_place =
      context.code.is_inline(value) || module.op(value) == Op::ConstantComposite;
  return is_in_place && is_splat(module, value) ? module[value].operand(0) : Value{};
}

bool works_by_component(const Arithmetic& row) {
  return row.op < Op::VectorTimesScalar || row.op > Op::MatrixTimesMatrix;
}

Expression right_operand(Context& context, const Arithmetic& row, Value instruction) {
  Value right = ir::Binary(context.module, instruction).right();
  if (const Value scalar = splatted_scalar(context, right); scalar && works_by_component(row)) {
    right = scalar;
  }
  if (!is_shift(row)) {
    return as_scalar(context, right, operand_scalar(context, instruction, row.sign));
  }
  // A count may have either sign, but not every width.
  return bit_width(scalar_of(context, right)) == 32 ? operand(context, right)
                                                    : as_scalar(context, right, ScalarType::Int);
}

Expression arithmetic(Context& context, const Arithmetic& row, Value instruction) {
  const ir::Binary view(context.module, instruction);
  const ScalarType scalar = operand_scalar(context, instruction, row.sign);
  Value left = view.left();
  if (const Value one = splatted_scalar(context, left);
      one && works_by_component(row) && !is_shift(row) && !splatted_scalar(context, view.right())) {
    left = one;
  }
  Expression left_text = as_scalar(context, left, scalar);
  Expression text =
      binary(std::move(left_text), row.symbol.view(), right_operand(context, row, instruction));
  return to_type(context, std::move(text), scalar, view.result_type());
}

Expression negation(const ir::Module& module, Value instruction, const Expression& test) {
  return is_vector(module, instruction) ? call("not", {test}) : unary("!", test);
}

Expression comparison(Context& context, const Comparison& row, Value instruction, bool is_whole) {
  const ir::Binary view(context.module, instruction);
  const ScalarType scalar = operand_scalar(context, instruction, row.sign);
  const Expression left = as_scalar(context, view.left(), scalar);
  const Expression right = as_scalar(context, view.right(), scalar);
  const Expression test = is_vector(context.module, instruction) && !is_whole
                              ? call(row.function.view(), {left, right})
                              : binary(left, row.symbol.view(), right);
  return row.is_negated ? negation(context.module, instruction, test) : test;
}

// `all(equal(a, b))` is `a == b`, and `any(notEqual(a, b))` is `a != b`.
Expression reduction(Context& context, const ir::Unary& view) {
  const bool is_all = view.op() == Op::All;
  const Comparison* row = find_operator(kComparisons, context.module.op(view.operand()));
  if (row != nullptr && context.code.is_inline(view.operand()) &&
      row->symbol.view() == (is_all ? "==" : "!=")) {
    return comparison(context, *row, view.operand(), true);
  }
  return call(is_all ? "all" : "any", {operand(context, view.operand())});
}

Expression logical(Context& context, const ir::Binary& view) {
  const bool is_and = view.op() == Op::LogicalAnd;
  if (!is_vector(context.module, view.left())) {
    Expression left = operand(context, view.left());
    return binary(std::move(left), is_and ? "&&" : "||", operand(context, view.right()));
  }
  Expression left = as_scalar(context, view.left(), ScalarType::Uint);
  const Expression bits = binary(std::move(left), is_and ? "&" : "|",
                                 as_scalar(context, view.right(), ScalarType::Uint));
  return call(type_name(context, view.result_type()), {bits});
}

struct BitCast {
  ScalarType from;
  ScalarType to;
  InlineText<19> function;
};

constexpr BitCast kBitCasts[] = {
    {ScalarType::Float, ScalarType::Int, "floatBitsToInt"},
    {ScalarType::Float, ScalarType::Uint, "floatBitsToUint"},
    {ScalarType::Int, ScalarType::Float, "intBitsToFloat"},
    {ScalarType::Uint, ScalarType::Float, "uintBitsToFloat"},
    {ScalarType::Double, ScalarType::Int64, "doubleBitsToInt64"},
    {ScalarType::Double, ScalarType::Uint64, "doubleBitsToUint64"},
    {ScalarType::Int64, ScalarType::Double, "int64BitsToDouble"},
    {ScalarType::Uint64, ScalarType::Double, "uint64BitsToDouble"},
};

// Between scalars of one width. Between integers, the constructor keeps the bits.
Expression cast_bits(Context& context, const Expression& value, ScalarType from, ScalarType to,
                     uint32_t components) {
  for (const BitCast& row : kBitCasts) {
    if (row.from == from && row.to == to) {
      return call(row.function.view(), {value});
    }
  }
  return from == to ? value : call(vector_name(context, to, components), {value});
}

Expression bitcast(Context& context, Value instruction) {
  const ir::Module& module = context.module;
  const Value source = ir::Unary(module, instruction).operand();
  const ScalarType from = scalar_of(context, source);
  const ScalarType to = scalar_of(context, instruction);
  const uint32_t from_count = ir::component_count(module, module.type_of(source));
  const uint32_t to_count = ir::component_count(module, module.type_of(instruction));
  if (from_count == to_count) {
    return is_integer(from) && is_integer(to)
               ? as_scalar(context, source, to)
               : cast_bits(context, operand(context, source), from, to, to_count);
  }
  const Expression value = operand(context, source);
  if (from_count == 2 && to_count == 1) {
    const Expression halves = cast_bits(context, value, from, ScalarType::Uint, 2);
    return is_float(to)
               ? call("packDouble2x32", {halves})
               : cast_bits(context, call("packUint2x32", {halves}), ScalarType::Uint64, to, 1);
  }
  if (from_count == 1 && to_count == 2) {
    const Expression halves =
        is_float(from)
            ? call("unpackDouble2x32", {value})
            : call("unpackUint2x32", {cast_bits(context, value, from, ScalarType::Uint64, 1)});
    return cast_bits(context, halves, ScalarType::Uint, to, 2);
  }
  context.refuse("a bit cast between vectors of different lengths");
}

Expression conversion(Context& context, Value instruction, bool is_signed) {
  const ir::Module& module = context.module;
  const Value type = module.type_of(instruction);
  const Expression source = with_sign(context, ir::Unary(module, instruction).operand(), is_signed);
  const ScalarType result = scalar_of(context, instruction);
  const ScalarType converted =
      is_integer(result) ? integer_type(bit_width(result), is_signed) : result;
  const std::string name = module.op(type) == Op::TypeMatrix
                               ? type_name(context, type)
                               : vector_name(context, converted, ir::component_count(module, type));
  return to_type(context, call(name, {source}), converted, type);
}

// Whether neither is a NaN and they differ.
Expression ordered_difference(Context& context, const ir::Binary& view) {
  const Value type = context.module.type_of(view.left());
  const Expression left = operand(context, view.left());
  return call_helper(context, is_vector(context.module, view.left()) ? "each_differs" : "differs",
                     {type}, {left, operand(context, view.right())});
}

}  // namespace

std::optional<Expression> operator_expression(Context& context, Value instruction) {
  const ir::Module& module = context.module;
  const ir::Instruction& value = module[instruction];
  if (const Arithmetic* row = find_operator(kArithmetic, value.op)) {
    return arithmetic(context, *row, instruction);
  }
  if (const Comparison* row = find_operator(kComparisons, value.op)) {
    return comparison(context, *row, instruction, false);
  }
  switch (value.op) {
    case Op::SNegate:
    case Op::FNegate:
    case Op::Not:
      return unary(value.op == Op::Not ? "~" : "-",
                   as_scalar(context, ir::Unary(value).operand(), scalar_of(context, instruction)));
    case Op::LogicalNot:
      return negation(module, instruction, operand(context, ir::Unary(value).operand()));
    case Op::LogicalAnd:
    case Op::LogicalOr:
      return logical(context, ir::Binary(value));
    case Op::All:
    case Op::Any:
      return reduction(context, ir::Unary(value));
    case Op::FOrdNotEqual:
      return ordered_difference(context, ir::Binary(value));
    case Op::FUnordEqual:
      return negation(module, instruction, ordered_difference(context, ir::Binary(value)));
    case Op::Bitcast:
      return bitcast(context, instruction);
    case Op::ConvertFToS:
    case Op::ConvertSToF:
    case Op::SConvert:
    case Op::FConvert:
      return conversion(context, instruction, true);
    case Op::ConvertFToU:
    case Op::ConvertUToF:
    case Op::UConvert:
      return conversion(context, instruction, false);
    default:
      return std::nullopt;
  }
}

std::optional<CompoundAssignment> as_compound_assignment(Context& context, Value instruction) {
  const Arithmetic* row = find_operator(kArithmetic, context.module.op(instruction));
  if (row == nullptr ||
      operand_scalar(context, instruction, row->sign) != scalar_of(context, instruction)) {
    return std::nullopt;
  }
  return CompoundAssignment{row->symbol.view(), right_operand(context, *row, instruction)};
}

}  // namespace gliss::text::gl
