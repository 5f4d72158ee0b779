// The text of an expression, which knows when it needs parentheses.
//
// The rules are WGSL's, which are stricter than C's and easier to read: shifts and bitwise
// operators take no other operator bare, comparisons do not chain, and `&&` does not mix with `||`.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace gliss::text {

// From the loosest to the tightest.
enum class Precedence : uint8_t {
  Conditional,
  LogicalOr,
  LogicalAnd,
  BitOr,
  BitXor,
  BitAnd,
  Comparison,
  Shift,
  Additive,
  Multiplicative,
  Unary,
  // Also names, calls and literals without a sign.
  Postfix,
};

struct Expression {
  std::string text;
  Precedence precedence = Precedence::Postfix;
};

// `symbol` is one of C's arithmetic, bitwise, comparing or logical operators.
Expression binary(Expression left, std::string_view symbol, const Expression& right);
Expression unary(std::string_view symbol, const Expression& operand);
Expression conditional(const Expression& condition, const Expression& if_true,
                       const Expression& if_false);
Expression call(std::string_view function, std::span<const Expression> arguments);
inline Expression call(std::string_view function, std::initializer_list<Expression> arguments) {
  return call(function, std::span(arguments.begin(), arguments.size()));
}
Expression member(Expression object, std::string_view name);
Expression subscript(Expression array, const Expression& index);
// Components are numbered from 0 to 3.
Expression swizzle(Expression vector, std::span<const uint8_t> components);
// A literal, which may begin with a minus sign.
Expression number(std::string text);

}  // namespace gliss::text
