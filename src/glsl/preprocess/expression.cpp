#include "glsl/preprocess/expression.h"

#include <algorithm>

#include "glsl/preprocess/number.h"

namespace gliss::glsl {
namespace {

constexpr int kMaxDepth = 512;

// GLSL 4.60, section 3.3. What is no binary operator has precedence 0.
int precedence_of(TokenKind kind) {
  using enum TokenKind;
  switch (kind) {
    case PipePipe:
      return 1;
    case AmpAmp:
      return 2;
    case Pipe:
      return 3;
    case Caret:
      return 4;
    case Amp:
      return 5;
    case EqualEqual:
    case BangEqual:
      return 6;
    case Less:
    case Greater:
    case LessEqual:
    case GreaterEqual:
      return 7;
    case LessLess:
    case GreaterGreater:
      return 8;
    case Plus:
    case Minus:
      return 9;
    case Star:
    case Slash:
    case Percent:
      return 10;
    default:
      return 0;
  }
}

std::optional<bool> compare(TokenKind operation, int64_t left, int64_t right) {
  using enum TokenKind;
  switch (operation) {
    case PipePipe:
      return left != 0 || right != 0;
    case AmpAmp:
      return left != 0 && right != 0;
    case EqualEqual:
      return left == right;
    case BangEqual:
      return left != right;
    case Less:
      return left < right;
    case Greater:
      return left > right;
    case LessEqual:
      return left <= right;
    case GreaterEqual:
      return left >= right;
    default:
      return std::nullopt;
  }
}

// The operands are 32-bit values, and a divisor is not 0.
int64_t calculate(TokenKind operation, int64_t left, int64_t right) {
  using enum TokenKind;
  const auto shift = std::min<uint64_t>(static_cast<uint64_t>(right), 32);
  switch (operation) {
    case Pipe:
      return left | right;
    case Caret:
      return left ^ right;
    case Amp:
      return left & right;
    case LessLess:
      return left << shift;
    case GreaterGreater:
      return left >> shift;
    case Plus:
      return left + right;
    case Minus:
      return left - right;
    case Slash:
      return left / right;
    case Percent:
      return left % right;
    default:
      // Star. Only the low 32 bits count, and two unsigned values could overflow 64 signed ones.
      return static_cast<uint32_t>(left) * static_cast<uint32_t>(right);
  }
}

int64_t widen(uint32_t bits, bool is_unsigned) {
  return is_unsigned ? int64_t{bits} : int64_t{static_cast<int32_t>(bits)};
}

}  // namespace

ExpressionReader::ExpressionReader(const PreprocessContext& context, MacroTable& macros,
                                   Expander& expander, bool names_are_zero)
    : context_(context),
      macros_(macros),
      expander_(expander),
      current_(expander.next()),
      names_are_zero_(names_are_zero) {}

std::optional<int32_t> ExpressionReader::read() {
  const Value value = read_binary(1, true);
  return has_failed_ ? std::nullopt : std::optional(static_cast<int32_t>(value.bits));
}

void ExpressionReader::expected(std::string_view what, const Token& found) {
  fail(found.span, "directive-syntax"_diag, "expected {}, found {}", what,
       quoted_text(found, context_.names));
}

ExpressionReader::Value ExpressionReader::read_binary(int lowest_precedence, bool is_live) {
  ++depth_;
  Value left = read_unary(is_live);
  while (!has_failed_ && precedence_of(current_.kind) >= lowest_precedence) {
    const Token operation = current_;
    advance();
    const bool is_decided =
        operation.kind == (left.bits != 0 ? TokenKind::PipePipe : TokenKind::AmpAmp);
    const Value right = read_binary(precedence_of(operation.kind) + 1, is_live && !is_decided);
    left = apply(operation, left, right, is_live);
  }
  --depth_;
  return left;
}

ExpressionReader::Value ExpressionReader::apply(const Token& operation, Value left, Value right,
                                                bool is_live) {
  const TokenKind kind = operation.kind;
  if ((kind == TokenKind::Slash || kind == TokenKind::Percent) && right.bits == 0) {
    if (is_live) {
      fail(operation.span, "directive-division-by-zero"_diag,
           "division by zero in a preprocessor expression");
    }
    return {};
  }
  const bool is_shift = kind == TokenKind::LessLess || kind == TokenKind::GreaterGreater;
  const bool is_unsigned = left.is_unsigned || (right.is_unsigned && !is_shift);
  const int64_t first = widen(left.bits, is_unsigned);
  const int64_t second = widen(right.bits, is_unsigned);
  if (const std::optional<bool> truth = compare(kind, first, second)) {
    return {*truth ? 1U : 0U};
  }
  return {static_cast<uint32_t>(calculate(kind, first, second)), is_unsigned};
}

ExpressionReader::Value ExpressionReader::read_unary(bool is_live) {
  if (depth_ > kMaxDepth) {
    context_.diagnostics.fatal(current_.span, "directive-too-deep"_diag,
                               "preprocessor expression is nested more than {} deep", kMaxDepth);
  }
  const TokenKind kind = current_.kind;
  if (kind != TokenKind::Plus && kind != TokenKind::Minus && kind != TokenKind::Tilde &&
      kind != TokenKind::Bang) {
    return read_primary(is_live);
  }
  advance();
  ++depth_;
  const Value operand = read_unary(is_live);
  --depth_;
  switch (kind) {
    case TokenKind::Minus:
      return {0 - operand.bits, operand.is_unsigned};
    case TokenKind::Tilde:
      return {~operand.bits, operand.is_unsigned};
    case TokenKind::Bang:
      return {operand.bits == 0 ? 1U : 0U};
    default:
      return operand;
  }
}

ExpressionReader::Value ExpressionReader::read_primary(bool is_live) {
  Value value;
  if (current_.kind == TokenKind::Number) {
    value = read_number();
  } else if (current_.kind == TokenKind::LeftParen) {
    advance();
    value = read_binary(1, is_live);
    if (current_.kind != TokenKind::RightParen) {
      expected("')'", current_);
    }
  } else if (current_.kind != TokenKind::Identifier) {
    expected("an integer expression", current_);
  } else if (context_.names[current_.name] == "defined") {
    value = read_defined();
  } else if (is_live && !names_are_zero_) {
    fail(current_.span, "undefined-name-in-directive"_diag,
         "'{0}' is not a macro, so it has no value here; test it with 'defined({0})'",
         context_.names[current_.name]);
  }
  advance();
  return value;
}

ExpressionReader::Value ExpressionReader::read_number() {
  const std::string_view text = context_.names[current_.name];
  const Number number = parse_number(text);
  if (number.problem != NumberProblem::None) {
    fail(current_.span, "invalid-number"_diag, "'{}' {}", text, describe(number.problem));
  } else if (number.type != ScalarType::Int && number.type != ScalarType::Uint) {
    // GLSL 4.60 section 3.3: its operands are integer literals.
    fail(current_.span, "directive-number-not-integer"_diag,
         "a preprocessor expression takes only 32-bit integers, not '{}'", text);
  }
  return {static_cast<uint32_t>(number.value), number.type == ScalarType::Uint};
}

ExpressionReader::Value ExpressionReader::read_defined() {
  Token name = expander_.next_unexpanded();
  const bool has_parentheses = name.kind == TokenKind::LeftParen;
  if (has_parentheses) {
    name = expander_.next_unexpanded();
  }
  if (name.kind != TokenKind::Identifier) {
    expected("a macro name after 'defined'", name);
    return {};
  }
  if (has_parentheses) {
    const Token closing = expander_.next_unexpanded();
    if (closing.kind != TokenKind::RightParen) {
      expected("')'", closing);
    }
  }
  macros_.index_use(name);
  return {macros_.find(name.name) ? 1U : 0U};
}

}  // namespace gliss::glsl
