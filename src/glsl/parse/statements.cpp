// Statements and function bodies.

#include "glsl/check/statements.h"

#include <algorithm>
#include <exception>
#include <optional>
#include <utility>

#include "base/platform.h"
#include "glsl/check/body_state.h"
#include "glsl/check/declarations/functions.h"
#include "glsl/check/declarations/variables.h"
#include "glsl/check/expressions/operations.h"
#include "glsl/check/identifiers.h"
#include "glsl/index/index.h"
#include "glsl/parse/grammar.h"

namespace gliss::glsl {
namespace {

// Names and default precisions last as long as this does.
class Scope {
 public:
  explicit Scope(Parser& parser)
      : context_(parser.context),
        tokens_(parser.tokens),
        outer_precisions_(context_.body.default_precisions.size()) {
    context_.scopes.enter();
    if (context_.index != nullptr) [[unlikely]] {
      context_.index->enter_scope(tokens_.previous().end);
    }
  }
  ~Scope() {
    context_.scopes.leave();
    context_.body.default_precisions.resize(outer_precisions_);
    if (context_.index != nullptr) [[unlikely]] {
      // A scope that an error cuts short reaches to the error, since that is where someone types.
      context_.index->leave_scope(std::uncaught_exceptions() > 0 ? tokens_.current().span.begin
                                                                 : tokens_.previous().end);
    }
  }
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;

 private:
  Context& context_;
  const Tokens& tokens_;
  size_t outer_precisions_;
};

void parse_statement(Parser& parser, StatementList& list);

StmtId make_block(Parser& parser, Span span, const StatementList& list) {
  return parser.context.shader.stmts.add({.kind = StmtKind::Block,
                                          .span = span.through(parser.tokens.previous()),
                                          .body = list.first()});
}

// Reports a syntax error and goes on after it.
void parse_resuming(Parser& parser, StatementList& list) {
  try {
    parse_statement(parser, list);
  } catch (const SyntaxError&) {
    // What was skipped may have been the function's only `return`.
    parser.context.body.has_returned = true;
    parser.pending_operand.reset();
    parser.tokens.skip_statement();
  }
}

void expect_closing_brace(Parser& parser, Span open) {
  if (parser.tokens.accept(TokenKind::RightBrace)) {
    return;
  }
  if (!std::exchange(parser.lacks_closing_brace, true)) {
    const Location end = parser.tokens.previous().end;
    parser.context
        .error({end, end}, "missing-closing-brace"_diag, "expected '}}' before the end of the file")
        .note(open, "to match this '{{'");
  }
  throw SyntaxError{};
}

// Declares into the current scope.
StmtId parse_braces(Parser& parser) {
  Tokens& tokens = parser.tokens;
  const Span open = tokens.expect(TokenKind::LeftBrace).span;
  StatementList list;
  while (!tokens.at(TokenKind::RightBrace) && !tokens.at(TokenKind::EndOfInput)) {
    parse_resuming(parser, list);
  }
  expect_closing_brace(parser, open);
  return make_block(parser, open, list);
}

// The statement under an `if` or a loop, in the current scope.
StmtId parse_body(Parser& parser) {
  const ScopedCount controlled(parser.context.body.control_depth);
  return parse_nested(parser, [&] {
    if (parser.tokens.at(TokenKind::LeftBrace)) {
      return parse_braces(parser);
    }
    const Span first = parser.tokens.current().span;
    StatementList list;
    parse_statement(parser, list);
    return make_block(parser, first, list);
  });
}

StmtId parse_scoped_body(Parser& parser) {
  const Scope scope(parser);
  return parse_body(parser);
}

// Up to and including the closing parenthesis. After a syntax error the body can still be checked.
template <typename Rule>
void parse_header(Parser& parser, Rule rule) {
  parser.tokens.expect(TokenKind::LeftParen);
  const uint32_t depth = parser.tokens.open_parentheses();
  try {
    rule();
    parser.tokens.expect(TokenKind::RightParen);
  } catch (const SyntaxError&) {
    parser.pending_operand.reset();
    parser.tokens.skip_parentheses(depth);
  }
}

ExprId parse_header_expression(Parser& parser) {
  ExprId expr;
  parse_header(parser, [&] { expr = parse_expression(parser); });
  return expr;
}

// A chain of `else if` is read in a loop.
StmtId parse_if(Parser& parser, Id<ControlHints> hints) {
  Tokens& tokens = parser.tokens;
  Shader& shader = parser.context.shader;
  StmtId first;
  StmtId last;
  while (true) {
    Stmt stmt = {
        .kind = StmtKind::If, .span = tokens.advance().span, .hints = std::exchange(hints, {})};
    stmt.expr = check_condition(parser.context, parse_header_expression(parser));
    stmt.body = parse_scoped_body(parser);
    const StmtId link = shader.stmts.add(stmt);
    (last ? shader[last].otherwise : first) = link;
    last = link;
    if (!tokens.accept(WordKind::Else)) {
      return first;
    }
    if (!tokens.at(WordKind::If)) {
      const StmtId otherwise = parse_scoped_body(parser);
      shader[last].otherwise = otherwise;
      return first;
    }
  }
}

StmtId parse_label(Parser& parser, ExprId selector) {
  const bool has_value = parser.tokens.at(WordKind::Case);
  const Span keyword = parser.tokens.advance().span;
  const std::optional<ExprId> value =
      has_value ? std::optional(parse_expression(parser)) : std::nullopt;
  return make_label(parser.context, selector,
                    keyword.through(parser.tokens.expect(TokenKind::Colon).span), value);
}

StmtId parse_switch(Parser& parser) {
  Tokens& tokens = parser.tokens;
  Context& context = parser.context;
  const Span keyword = tokens.advance().span;
  const ExprId selector = check_selector(context, parse_header_expression(parser));
  const ScopedCount controlled(context.body.control_depth);
  const ScopedCount breakable(context.body.switch_depth);
  const Scope scope(parser);
  const Span open = tokens.expect(TokenKind::LeftBrace).span;
  StatementList list;
  while (!tokens.at(TokenKind::RightBrace) && !tokens.at(TokenKind::EndOfInput)) {
    const Span start = tokens.current().span;
    const StmtId before = list.last();
    if (tokens.at(WordKind::Case) || tokens.at(WordKind::Default)) {
      try {
        list.append(context.shader, parse_label(parser, selector));
      } catch (const SyntaxError&) {
        list.append(context.shader, make_label(context, {}, start, ExprId{}));
        tokens.skip_statement();
      }
    } else {
      parse_resuming(parser, list);
    }
    // Where labels may stand depends on statements that leave nothing else in the tree.
    if (list.last() == before) {
      list.append(context.shader, make_block(parser, start, {}));
    }
  }
  expect_closing_brace(parser, open);
  return make_switch(context, keyword, selector, list.first());
}

// A loop's condition can declare a variable.
GLISS_NOINLINE void parse_loop_condition(Parser& parser, Stmt& loop) {
  Tokens& tokens = parser.tokens;
  Context& context = parser.context;
  if (at_declaration(parser)) {
    WrittenQualifiers written = parse_qualifiers(parser);
    const WrittenType type = parse_type(parser);
    if (written.empty() && tokens.at(TokenKind::LeftParen)) {
      parser.pending_operand = parse_constructor(parser, type.type, type.span);
    } else {
      const Token name = tokens.expect_name();
      tokens.expect(TokenKind::Equal);
      const VariableId variable = declare_variable(
          context, written, {name.name, name.span, type.type}, parse_initializer(parser));
      loop.otherwise = context.shader.stmts.add(
          {.kind = StmtKind::Declare, .span = name.span, .variable = variable});
      loop.expr = check_condition(context, use_variable(context, variable, name.span));
      return;
    }
  }
  loop.expr = check_condition(context, parse_expression(parser));
}

StmtId parse_loop_body(Parser& parser) {
  const ScopedCount looping(parser.context.body.loop_depth);
  return parse_body(parser);
}

void parse_simple_statement(Parser& parser, StatementList& list) {
  Tokens& tokens = parser.tokens;
  if (tokens.accept(TokenKind::Semicolon) ||
      (at_declaration(parser) && parse_declaration(parser, list))) {
    return;
  }
  // As glslc, and C: the statement does nothing.
  if (!parser.pending_operand && at_function_before(parser, TokenKind::Semicolon)) {
    const Token name = tokens.advance();
    note_use(parser.context, name);
    parser.context.tolerate(kAsGlslc, name.span, "function-not-called"_diag,
                            "'{}' is a function; it needs arguments",
                            parser.context.text(name.name));
    tokens.advance();
    return;
  }
  Shader& shader = parser.context.shader;
  const ExprId expr = parse_expression(parser);
  list.append(shader, shader.stmts.add(
                          {.kind = StmtKind::Expression, .span = shader[expr].span, .expr = expr}));
  tokens.expect_semicolon();
}

StmtId parse_for(Parser& parser, Id<ControlHints> hints) {
  Tokens& tokens = parser.tokens;
  Context& context = parser.context;
  const Scope scope(parser);
  Stmt loop = {.kind = StmtKind::Loop, .span = tokens.advance().span, .hints = hints};
  StatementList list;
  parse_header(parser, [&] {
    parse_simple_statement(parser, list);
    if (!tokens.at(TokenKind::Semicolon)) {
      parse_loop_condition(parser, loop);
    }
    tokens.expect(TokenKind::Semicolon);
    if (!tokens.at(TokenKind::RightParen)) {
      loop.step = parse_expression(parser);
    }
  });
  loop.body = parse_loop_body(parser);
  list.append(context.shader, context.shader.stmts.add(loop));
  return make_block(parser, loop.span, list);
}

StmtId parse_while(Parser& parser, Id<ControlHints> hints) {
  const Scope scope(parser);
  Stmt loop = {.kind = StmtKind::Loop, .span = parser.tokens.advance().span, .hints = hints};
  parse_header(parser, [&] { parse_loop_condition(parser, loop); });
  loop.body = parse_loop_body(parser);
  return parser.context.shader.stmts.add(loop);
}

StmtId parse_do(Parser& parser, Id<ControlHints> hints) {
  Tokens& tokens = parser.tokens;
  Stmt loop = {.kind = StmtKind::DoWhile, .span = tokens.advance().span, .hints = hints};
  std::optional<Scope> scope(std::in_place, parser);
  // As glslc: what a body without braces declares is still in scope in the condition.
  const bool outlasts_body =
      !tokens.at(TokenKind::LeftBrace) && parser.context.language.follows(kAsGlslc);
  loop.body = parse_loop_body(parser);
  if (!outlasts_body) {
    scope.reset();
  }
  if (!tokens.accept(WordKind::While)) {
    tokens.fail("'while'");
  }
  loop.expr = check_condition(parser.context, parse_header_expression(parser));
  tokens.expect_semicolon();
  return parser.context.shader.stmts.add(loop);
}

struct JumpRow {
  WordKind word;
  StmtKind statement;
};

constexpr JumpRow kJumps[] = {
    {WordKind::Return, StmtKind::Return},
    {WordKind::Break, StmtKind::Break},
    {WordKind::Continue, StmtKind::Continue},
    {WordKind::Discard, StmtKind::Discard},
    {WordKind::Demote, StmtKind::Demote},
    {WordKind::TerminateInvocation, StmtKind::TerminateInvocation},
    {WordKind::TerminateRay, StmtKind::TerminateRay},
    {WordKind::IgnoreIntersection, StmtKind::IgnoreIntersection},
};

StmtId parse_jump(Parser& parser) {
  Tokens& tokens = parser.tokens;
  const StmtKind kind = std::ranges::find(kJumps, tokens.word().kind, &JumpRow::word)->statement;
  const Span keyword = tokens.advance().span;
  std::optional<ExprId> value;
  if (kind == StmtKind::Return && !tokens.at(TokenKind::Semicolon) &&
      !tokens.at(TokenKind::RightBrace)) {
    value = parse_expression(parser);
  }
  const StmtId jump = make_jump(parser.context, kind, keyword, value);
  tokens.expect_semicolon();
  return jump;
}

GLISS_NOINLINE Id<ControlHints> parse_hints(Parser& parser) {
  const Tokens& tokens = parser.tokens;
  std::vector<Attribute> attributes;
  parse_attributes(parser, attributes);
  AttributeTarget target = AttributeTarget::Other;
  if (tokens.at(WordKind::If) || tokens.at(WordKind::Switch)) {
    target = AttributeTarget::Selection;
  } else if (tokens.at(WordKind::For) || tokens.at(WordKind::While) || tokens.at(WordKind::Do)) {
    target = AttributeTarget::Loop;
  }
  return apply_attributes(parser.context, attributes, target);
}

// Null if the statement does not start with a keyword or a brace.
StmtId parse_structured(Parser& parser, Id<ControlHints> hints) {
  Tokens& tokens = parser.tokens;
  if (tokens.at(TokenKind::LeftBrace)) {
    const Scope scope(parser);
    return parse_nested(parser, [&] { return parse_braces(parser); });
  }
  switch (tokens.word().kind) {
    case WordKind::If:
      return parse_if(parser, hints);
    case WordKind::Switch: {
      const StmtId stmt = parse_nested(parser, [&] { return parse_switch(parser); });
      parser.context.shader[stmt].hints = hints;
      return stmt;
    }
    case WordKind::For:
      return parse_for(parser, hints);
    case WordKind::While:
      return parse_while(parser, hints);
    case WordKind::Do:
      return parse_do(parser, hints);
    case WordKind::Case:
    case WordKind::Default:
      // GLSL 4.60 section 6.2: not even in a block within the switch.
      parser.context.error(tokens.current().span, "label-outside-switch"_diag,
                           "a label must stand directly inside a switch");
      return parse_label(parser, {});
    default:
      return tokens.word().starts_jump() ? parse_jump(parser) : StmtId{};
  }
}

void parse_statement(Parser& parser, StatementList& list) {
  Tokens& tokens = parser.tokens;
  const Id<ControlHints> hints =
      tokens.at(TokenKind::LeftBracket) ? parse_hints(parser) : Id<ControlHints>{};
  if (tokens.at(WordKind::Reserved) ||
      (tokens.at(WordKind::Name) && !parser.context.scopes.find(tokens.current().name).variable &&
       tokens.peek().kind == TokenKind::Semicolon)) {
    tokens.wake_dormant_word();
  }
  if (const StmtId stmt = parse_structured(parser, hints)) {
    list.append(parser.context.shader, stmt);
  } else {
    parse_simple_statement(parser, list);
  }
}

}  // namespace

void parse_attributes(Parser& parser, std::vector<Attribute>& attributes) {
  Tokens& tokens = parser.tokens;
  while (tokens.at(TokenKind::LeftBracket) && tokens.peek().kind == TokenKind::LeftBracket) {
    tokens.advance();
    tokens.advance();
    do {
      const Token name = tokens.expect(TokenKind::Identifier);
      Attribute attribute = {name.name, name.span};
      if (tokens.accept(TokenKind::LeftParen)) {
        do {
          attribute.arguments.push_back(parse_conditional(parser));
        } while (tokens.accept(TokenKind::Comma));
        tokens.expect(TokenKind::RightParen);
      }
      attributes.push_back(std::move(attribute));
    } while (tokens.accept(TokenKind::Comma));
    tokens.expect(TokenKind::RightBracket);
    tokens.expect(TokenKind::RightBracket);
  }
}

void parse_function_body(Parser& parser, FunctionId function) {
  Context& context = parser.context;
  const Scope parameter_scope(parser);
  begin_body(context, function);
  std::optional<Scope> body_scope;
  // ESSL 1.00 lets a local hide a parameter, though WebGL does not.
  if (context.language.version() == 100 && !context.language.follows(Rules::WebGL)) {
    body_scope.emplace(parser);
  }
  const StmtId body = parse_braces(parser);
  end_body(context, body, parser.tokens.previous());
}

}  // namespace gliss::glsl
