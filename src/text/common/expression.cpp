#include "text/common/expression.h"

#include <utility>

#include "text/common/join.h"

namespace gliss::text {
namespace {

Precedence precedence_of(std::string_view symbol) {
  const bool is_doubled = symbol.size() == 2 && symbol[0] == symbol[1];
  switch (symbol[0]) {
    case '|':
      return is_doubled ? Precedence::LogicalOr : Precedence::BitOr;
    case '&':
      return is_doubled ? Precedence::LogicalAnd : Precedence::BitAnd;
    case '^':
      return Precedence::BitXor;
    case '<':
    case '>':
      return is_doubled ? Precedence::Shift : Precedence::Comparison;
    case '=':
    case '!':
      return Precedence::Comparison;
    case '+':
    case '-':
      return Precedence::Additive;
    default:
      return Precedence::Multiplicative;
  }
}

// The loosest expression that may stand bare on the right of such an operator.
Precedence loosest_operand(Precedence operation) {
  switch (operation) {
    case Precedence::LogicalOr:
    case Precedence::LogicalAnd:
      return Precedence::Comparison;
    case Precedence::Comparison:
      return Precedence::Additive;
    case Precedence::Additive:
      return Precedence::Multiplicative;
    default:
      return Precedence::Unary;
  }
}

std::string at_least(Precedence loosest, Expression operand) {
  return operand.precedence >= loosest ? std::move(operand.text) : join('(', operand.text, ')');
}

}  // namespace

Expression binary(Expression left, std::string_view symbol, const Expression& right) {
  const Precedence operation = precedence_of(symbol);
  const Precedence loosest = loosest_operand(operation);
  const bool chains = left.precedence == operation && operation != Precedence::Comparison &&
                      operation != Precedence::Shift;
  std::string text = at_least(chains ? operation : loosest, std::move(left));
  if (right.precedence >= loosest) {
    append(text, ' ', symbol, ' ', right.text);
  } else {
    append(text, ' ', symbol, " (", right.text, ')');
  }
  return {std::move(text), operation};
}

Expression unary(std::string_view symbol, const Expression& operand) {
  // Two signs in a row would be another operator.
  return {join(symbol, at_least(Precedence::Postfix, operand)), Precedence::Unary};
}

Expression conditional(const Expression& condition, const Expression& if_true,
                       const Expression& if_false) {
  return {join(at_least(Precedence::LogicalOr, condition), " ? ",
               at_least(Precedence::LogicalOr, if_true), " : ", if_false.text),
          Precedence::Conditional};
}

Expression call(std::string_view function, std::span<const Expression> arguments) {
  size_t size = function.size();
  for (const Expression& argument : arguments) {
    size += argument.text.size() + 2;
  }
  std::string text;
  make_room(text, size);
  text += function;
  text += '(';
  for (const Expression& argument : arguments) {
    if (&argument != arguments.data()) {
      text += ", ";
    }
    text += argument.text;
  }
  text += ')';
  return {std::move(text)};
}

Expression member(Expression object, std::string_view name) {
  std::string text = at_least(Precedence::Postfix, std::move(object));
  append(text, '.', name);
  return {std::move(text)};
}

Expression subscript(Expression array, const Expression& index) {
  std::string text = at_least(Precedence::Postfix, std::move(array));
  append(text, '[', index.text, ']');
  return {std::move(text)};
}

Expression swizzle(Expression vector, std::span<const uint8_t> components) {
  std::string letters;
  for (const uint8_t component : components) {
    letters += "xyzw"[component % 4];
  }
  return member(std::move(vector), letters);
}

Expression number(std::string text) {
  const Precedence precedence = text.starts_with('-') ? Precedence::Unary : Precedence::Postfix;
  return {std::move(text), precedence};
}

}  // namespace gliss::text
