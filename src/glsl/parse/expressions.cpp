// Expressions, by precedence climbing.

#include <algorithm>
#include <array>
#include <utility>

#include "base/platform.h"
#include "base/small_vector.h"
#include "glsl/check/declarations/subroutines.h"
#include "glsl/check/expressions/calls.h"
#include "glsl/check/expressions/constructors.h"
#include "glsl/check/expressions/literals.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/expressions/operations.h"
#include "glsl/check/expressions/selections.h"
#include "glsl/check/identifiers.h"
#include "glsl/index/index.h"
#include "glsl/parse/grammar.h"

namespace gliss::glsl {
namespace {

using Arguments = SmallVector<ExprId>;

// From the loosest binding to the tightest.
enum class Level : uint8_t {
  None,
  LogicalOr,
  LogicalXor,
  LogicalAnd,
  BitOr,
  BitXor,
  BitAnd,
  Equality,
  Relational,
  Shift,
  Additive,
  Multiplicative,
};

struct Infix {
  Operator op = Operator::None;
  Level level = Level::None;
  bool assigns = false;
};

constexpr auto kInfixes = [] {
  using enum TokenKind;
  std::array<Infix, static_cast<size_t>(HashHash) + 1> table{};
  const auto set = [&](TokenKind token, Operator op, Level level,
                       TokenKind assigning = EndOfInput) {
    table[static_cast<size_t>(token)] = {op, level};
    if (assigning != EndOfInput) {
      table[static_cast<size_t>(assigning)] = {op, Level::None, true};
    }
  };
  table[static_cast<size_t>(Equal)].assigns = true;
  set(PipePipe, Operator::LogicalOr, Level::LogicalOr);
  set(CaretCaret, Operator::LogicalXor, Level::LogicalXor);
  set(AmpAmp, Operator::LogicalAnd, Level::LogicalAnd);
  set(Pipe, Operator::BitOr, Level::BitOr, PipeEqual);
  set(Caret, Operator::BitXor, Level::BitXor, CaretEqual);
  set(Amp, Operator::BitAnd, Level::BitAnd, AmpEqual);
  set(EqualEqual, Operator::Equal, Level::Equality);
  set(BangEqual, Operator::NotEqual, Level::Equality);
  set(Less, Operator::Less, Level::Relational);
  set(Greater, Operator::Greater, Level::Relational);
  set(LessEqual, Operator::LessEqual, Level::Relational);
  set(GreaterEqual, Operator::GreaterEqual, Level::Relational);
  set(LessLess, Operator::ShiftLeft, Level::Shift, LessLessEqual);
  set(GreaterGreater, Operator::ShiftRight, Level::Shift, GreaterGreaterEqual);
  set(Plus, Operator::Add, Level::Additive, PlusEqual);
  set(Minus, Operator::Subtract, Level::Additive, MinusEqual);
  set(Star, Operator::Multiply, Level::Multiplicative, StarEqual);
  set(Slash, Operator::Divide, Level::Multiplicative, SlashEqual);
  set(Percent, Operator::Remainder, Level::Multiplicative, PercentEqual);
  return table;
}();

Infix current_infix(const Parser& parser) {
  return kInfixes[static_cast<size_t>(parser.tokens.current().kind)];
}

ExprId parse_unary(Parser& parser);
ExprId parse_call(Parser& parser, const Token& name, bool is_nonuniform);

ExprId use_name(Context& context, const Token& name) {
  const ExprId value = use_identifier(context, name.name, name.span);
  note_use(context, name);
  return value;
}

ExprId parse_nested_unary(Parser& parser) {
  return parse_nested(parser, [&] { return parse_unary(parser); });
}

ExprId parse_nested_assignment(Parser& parser) {
  return parse_nested(parser, [&] { return parse_assignment(parser); });
}

ExprId parse_nested_expression(Parser& parser) {
  return parse_nested(parser, [&] { return parse_expression(parser); });
}

// GLSL 4.60 section 9: `f(void)` is a call without arguments.
void skip_lone_void(Parser& parser) {
  Tokens& tokens = parser.tokens;
  if (tokens.at(WordKind::Type) && parser.context.types[tokens.word().type].is(TypeKind::Void) &&
      tokens.peek().kind == TokenKind::RightParen) {
    tokens.advance();
  }
}

void parse_arguments(Parser& parser, Arguments& arguments) {
  Tokens& tokens = parser.tokens;
  tokens.expect(TokenKind::LeftParen);
  skip_lone_void(parser);
  if (!tokens.at(TokenKind::RightParen)) {
    do {
      arguments.push_back(parse_nested_assignment(parser));
    } while (tokens.accept(TokenKind::Comma));
  }
  tokens.expect(TokenKind::RightParen);
}

// GL_NV_explicit_typecast's `(type) operand`, after the opening parenthesis.
GLISS_NOINLINE ExprId parse_cast(Parser& parser, Span open) {
  const WrittenType target = parse_type(parser);
  const Span span = open.through(parser.tokens.expect(TokenKind::RightParen).span);
  parser.context.require(only(Ext::NV_explicit_typecast), span, "a cast in the style of C");
  const ExprId operand[] = {parse_nested_unary(parser)};
  return make_constructor(parser.context, target.type, open.through(parser.tokens.previous()),
                          operand);
}

// `(name)(...)`, after the first parenthesis. As in C, which glslc follows, that calls `name`;
// macros that wrap their parameters write it.
GLISS_NOINLINE ExprId parse_parenthesized_callee(Parser& parser) {
  const Token name = parser.tokens.advance();
  parser.tokens.advance();
  if (!parser.tokens.at(TokenKind::LeftParen)) {
    return use_name(parser.context, name);
  }
  parser.context.tolerate(kAsGlslc, name.span, "callee-in-parentheses"_diag,
                          "the name of a function cannot stand in parentheses");
  return parse_call(parser, name, false);
}

ExprId parse_parenthesized(Parser& parser) {
  Tokens& tokens = parser.tokens;
  const Span open = tokens.advance().span;
  if (at_type(parser) && tokens.peek().kind == TokenKind::RightParen) {
    return parse_cast(parser, open);
  }
  if (at_function_before(parser, TokenKind::RightParen)) {
    return parse_parenthesized_callee(parser);
  }
  const ExprId inner = parse_nested_expression(parser);
  const Span close = tokens.expect(TokenKind::RightParen).span;
  if (inner) {
    parser.context.shader[inner].span = open.through(close);
  }
  return inner;
}

GLISS_NOINLINE ExprId parse_call(Parser& parser, const Token& name, bool is_nonuniform) {
  Arguments arguments;
  parse_arguments(parser, arguments);
  const Span span = name.span.through(parser.tokens.previous());
  if (is_nonuniform) {
    return make_nonuniform(parser.context, span, arguments);
  }
  const ExprId call = make_call(parser.context, {name.name, name.span, span}, arguments);
  if (parser.context.index != nullptr) [[unlikely]] {
    index_call(parser.context, name.name, name.span, arguments.size(), call);
  }
  return call;
}

ExprId parse_word(Parser& parser) {
  Tokens& tokens = parser.tokens;
  Context& context = parser.context;
  if (at_type(parser)) {
    if (tokens.at_next_statement() && !tokens.at(WordKind::Struct)) [[unlikely]] {
      tokens.fail("an expression");
    }
    const WrittenType written = parse_type(parser);
    if (written.defines_struct) {
      // GLSL 4.60 section 5.4.3: a struct has its constructor once it has been defined and named.
      context.tolerate(kAsGlslc, written.span, "struct-defined-in-expression"_diag,
                       "a struct cannot be defined in an expression");
    }
    return parse_constructor(parser, written.type, written.span);
  }
  const Word word = tokens.word();
  if (word.kind == WordKind::True || word.kind == WordKind::False) {
    return make_bool(context, word.kind == WordKind::True, tokens.advance().span);
  }
  const bool is_nonuniform =
      word.kind == WordKind::Qualifier && word.qualifier->flags.has(Qualifier::NonUniform);
  const Symbol symbol = context.scopes.find(tokens.current().name);
  if (symbol.kind == Symbol::Kind::None && !is_nonuniform &&
      tokens.peek().kind == TokenKind::LeftParen && at_dormant_constructor(parser)) {
    return parse_word(parser);
  }
  if (word.kind != WordKind::Name && !is_nonuniform) {
    tokens.fail("an expression");
  }
  const Token name = tokens.advance();
  const bool is_call = tokens.at(TokenKind::LeftParen) &&
                       !subroutine_prototype(context, context.shader[symbol.variable].type);
  return is_call || is_nonuniform ? parse_call(parser, name, is_nonuniform)
                                  : use_name(context, name);
}

ExprId parse_primary(Parser& parser) {
  Tokens& tokens = parser.tokens;
  if (parser.pending_operand) [[unlikely]] {
    return *std::exchange(parser.pending_operand, std::nullopt);
  }
  const Token token = tokens.current();
  switch (token.kind) {
    case TokenKind::Identifier:
      return parse_word(parser);
    case TokenKind::Number:
      return make_number(parser.context, token.name, tokens.advance().span);
    case TokenKind::String:
      return make_string(parser.context, token.name, tokens.advance().span);
    case TokenKind::LeftParen:
      return parse_parenthesized(parser);
    default:
      tokens.fail("an expression");
  }
}

ExprId parse_field(Parser& parser, ExprId base) {
  Tokens& tokens = parser.tokens;
  Context& context = parser.context;
  if (context.index != nullptr) [[unlikely]] {
    context.index->selections.push_back({tokens.previous(), context.shader[base].type});
  }
  if (!tokens.at(TokenKind::Identifier) || tokens.at_next_statement()) {
    tokens.fail("the name of a member");
  }
  const Token name = tokens.advance();
  if (!tokens.accept(TokenKind::LeftParen)) {
    const ExprId field = select_field(context, base, name.name, name.span);
    if (context.index != nullptr) [[unlikely]] {
      index_field(context, base, name.name, name.span, field);
    }
    return field;
  }
  const bool is_wide = context.text(name.name) == "length64";
  if (is_wide) {
    context.require(only(Ext::EXT_shader_64bit_indexing), name.span, "'length64()'");
  } else if (context.text(name.name) != "length") {
    // GLSL 4.60 section 5.7.
    context.error(name.span, "unknown-method"_diag, "'length' is the only method, not '{}'",
                  context.text(name.name));
    throw SyntaxError{};
  }
  skip_lone_void(parser);
  return select_length(context, base, is_wide ? ScalarType::Int64 : ScalarType::Int,
                       context.span(base).through(tokens.expect(TokenKind::RightParen).span));
}

ExprId parse_subscript(Parser& parser, ExprId base) {
  const ExprId index = parse_nested_expression(parser);
  const Span close = parser.tokens.expect(TokenKind::RightBracket).span;
  return select_element(parser.context, base, index, parser.context.span(base).through(close));
}

GLISS_NOINLINE ExprId parse_subroutine_call(Parser& parser, ExprId subroutine) {
  Arguments arguments;
  parse_arguments(parser, arguments);
  return make_subroutine_call(parser.context, subroutine,
                              parser.context.span(subroutine).through(parser.tokens.previous()),
                              arguments);
}

ExprId parse_postfix(Parser& parser) {
  Tokens& tokens = parser.tokens;
  const uint32_t depth_beside = std::exchange(parser.selection_depth, 0);
  ExprId expr = parse_primary(parser);
  while (true) {
    if (tokens.accept(TokenKind::Dot)) {
      expr = parse_field(parser, expr);
    } else if (tokens.accept(TokenKind::LeftBracket)) {
      expr = parse_subscript(parser, expr);
    } else if (tokens.at(TokenKind::PlusPlus) || tokens.at(TokenKind::MinusMinus)) {
      const Operator op = tokens.at(TokenKind::PlusPlus) ? Operator::Add : Operator::Subtract;
      expr = make_step(parser.context, ExprKind::PostStep, {op, tokens.advance().span}, expr);
    } else if (tokens.at(TokenKind::LeftParen) &&
               subroutine_prototype(parser.context, parser.context.shader[expr].type)) {
      expr = parse_subroutine_call(parser, expr);
    } else {
      break;
    }
    // Swizzles of swizzles merge, and so add no depth.
    const bool is_deeper = expr && parser.context.shader[expr].kind != ExprKind::Swizzle;
    if (is_deeper && ++parser.selection_depth > kMaxNesting) {
      fail_too_deep(parser);
    }
  }
  parser.selection_depth = std::max(parser.selection_depth, depth_beside);
  return expr;
}

Operator prefix_operator(TokenKind kind) {
  switch (kind) {
    case TokenKind::Plus:
      return Operator::Plus;
    case TokenKind::Minus:
      return Operator::Negate;
    case TokenKind::Bang:
      return Operator::LogicalNot;
    case TokenKind::Tilde:
      return Operator::BitNot;
    case TokenKind::PlusPlus:
      return Operator::Add;
    case TokenKind::MinusMinus:
      return Operator::Subtract;
    default:
      return Operator::None;
  }
}

ExprId parse_unary(Parser& parser) {
  const Operator op = prefix_operator(parser.tokens.current().kind);
  if (op == Operator::None || parser.pending_operand) {
    return parse_postfix(parser);
  }
  const OperatorUse use = {op, parser.tokens.advance().span};
  const ExprId operand = parse_nested_unary(parser);
  return op == Operator::Add || op == Operator::Subtract
             ? make_step(parser.context, ExprKind::PreStep, use, operand)
             : make_unary(parser.context, use, operand);
}

// Takes the operators that bind tighter than `floor`.
ExprId parse_binary(Parser& parser, Level floor) {
  ExprId left = parse_unary(parser);
  for (Infix infix = current_infix(parser); infix.level > floor; infix = current_infix(parser)) {
    const OperatorUse use = {infix.op, parser.tokens.advance().span};
    const ExprId right =
        parse_nested(parser, [&parser, infix] { return parse_binary(parser, infix.level); });
    left = make_binary(parser.context, use, left, right);
  }
  return left;
}

// Gives `target` as it is, unless an assignment operator follows.
ExprId finish_assignment(Parser& parser, ExprId target) {
  const Infix infix = current_infix(parser);
  if (!infix.assigns) {
    return target;
  }
  const OperatorUse use = {infix.op, parser.tokens.advance().span};
  const ExprId value = parse_nested_assignment(parser);
  return make_assignment(parser.context, use, target, value);
}

// `a ? x : b ? y : z`, from its first `?`. Generators write whole tables so, and it is read in a
// loop.
GLISS_NOINLINE ExprId parse_conditional_chain(Parser& parser, ExprId operand) {
  struct Link {
    ExprId condition;
    ExprId if_true;
  };
  SmallVector<Link, 4> links;
  while (parser.tokens.accept(TokenKind::Question)) {
    links.push_back({operand, parse_nested_expression(parser)});
    parser.tokens.expect(TokenKind::Colon);
    operand = parse_binary(parser, Level::None);
  }
  // GLSL 4.60 section 9: the last operand of `?:` is an assignment expression.
  ExprId result = finish_assignment(parser, operand);
  for (; !links.empty(); links.pop_back()) {
    result = make_select(parser.context, links.back().condition, links.back().if_true, result);
  }
  return result;
}

}  // namespace

bool at_function_before(Parser& parser, TokenKind next) {
  Tokens& tokens = parser.tokens;
  return tokens.at(WordKind::Name) && parser.context.scopes.find(tokens.current().name).function &&
         tokens.peek().kind == next;
}

ExprId parse_expression(Parser& parser) {
  ExprId left = parse_assignment(parser);
  while (parser.tokens.at(TokenKind::Comma)) {
    const OperatorUse use = {Operator::Comma, parser.tokens.advance().span};
    const ExprId right = parse_assignment(parser);
    left = make_binary(parser.context, use, left, right);
  }
  return left;
}

ExprId parse_assignment(Parser& parser) {
  return finish_assignment(parser, parse_conditional(parser));
}

ExprId parse_conditional(Parser& parser) {
  const ExprId first = parse_binary(parser, Level::None);
  return parser.tokens.at(TokenKind::Question) ? parse_conditional_chain(parser, first) : first;
}

ExprId parse_type_argument(Parser& parser) { return parse_binary(parser, Level::Relational); }

ExprId parse_initializer(Parser& parser) {
  Tokens& tokens = parser.tokens;
  if (!tokens.at(TokenKind::LeftBrace)) {
    return parse_assignment(parser);
  }
  const Span open = tokens.advance().span;
  const bool is_allowed = tokens.at(TokenKind::RightBrace) ||
                          parser.context.require(desktop(420) | Ext::ARB_shading_language_420pack,
                                                 open, "an initializer list");
  Arguments elements;
  try {
    while (!tokens.at(TokenKind::RightBrace)) {
      elements.push_back(parse_nested(parser, [&] { return parse_initializer(parser); }));
      if (!tokens.accept(TokenKind::Comma)) {
        break;
      }
    }
    tokens.expect(TokenKind::RightBrace);
  } catch (const SyntaxError&) {
    // The list's own brace must not be taken for the end of the enclosing block.
    tokens.skip_to_closing_brace();
    return {};
  }
  if (!is_allowed || std::find(elements.begin(), elements.end(), ExprId{}) != elements.end()) {
    return {};
  }
  return make_expr(parser.context,
                   {.kind = ExprKind::InitializerList, .span = open.through(tokens.previous())},
                   elements);
}

ExprId parse_constructor(Parser& parser, TypeId type, Span type_span) {
  Arguments arguments;
  parse_arguments(parser, arguments);
  return make_constructor(parser.context, type, type_span.through(parser.tokens.previous()),
                          arguments);
}

}  // namespace gliss::glsl
