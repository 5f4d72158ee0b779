// Declarations of variables, blocks and functions.

#include "base/platform.h"
#include "glsl/check/declarations/functions.h"
#include "glsl/check/declarations/precision.h"
#include "glsl/check/declarations/requalifications.h"
#include "glsl/check/declarations/variables.h"
#include "glsl/check/identifiers.h"
#include "glsl/check/interface/blocks.h"
#include "glsl/check/interface/default_layouts.h"
#include "glsl/check/interface/layouts.h"
#include "glsl/parse/grammar.h"

namespace gliss::glsl {
namespace {

void parse_precision_statement(Parser& parser) {
  Tokens& tokens = parser.tokens;
  tokens.advance();
  tokens.wake_dormant_word();
  if (!tokens.at(WordKind::Qualifier) || tokens.word().qualifier->precision == Precision::None) {
    tokens.fail("'lowp', 'mediump' or 'highp'");
  }
  const Precision precision = tokens.word().qualifier->precision;
  tokens.advance();
  const WrittenType written = parse_type(parser);
  set_default_precision(parser.context, precision, written.type, written.span);
}

void name_reference_type(Context& context, const Token& name) {
  announce_reference(context, name.name, name.span);
  if (context.index != nullptr) {
    index_redeclaration(context, name.name, name.span);
  }
}

GLISS_NOINLINE void parse_block(Parser& parser, WrittenQualifiers& written) {
  Tokens& tokens = parser.tokens;
  const Token name = tokens.expect_name();
  if (written.storage == Storage::Buffer &&
      has_layout_argument(parser.context, written, "buffer_reference")) {
    name_reference_type(parser.context, name);
  }
  WrittenBlock block = {.name = name.name, .span = name.span, .members = parse_members(parser)};
  const bool starts_next_declaration =
      tokens.current().flags.has(TokenFlag::StartsLine) && !tokens.at(WordKind::Name);
  if (tokens.at(TokenKind::Identifier) && !starts_next_declaration) {
    const Token instance = tokens.expect_name();
    block.instance = instance.name;
    block.instance_span = instance.span;
    block.lengths = parse_lengths(parser).value_or(SmallVector<Extent, 4>{{1}});
  }
  declare_block(parser.context, written, block);
}

// `invariant a, b` and the announcement of a reference type.
void parse_names(Parser& parser, WrittenQualifiers& written) {
  const bool is_reference = has_layout_argument(parser.context, written, "buffer_reference");
  do {
    const Token name = parser.tokens.expect_name();
    if (is_reference) {
      name_reference_type(parser.context, name);
    } else {
      requalify(parser.context, written, name.name, name.span);
      note_use(parser.context, name);
    }
  } while (parser.tokens.accept(TokenKind::Comma));
}

// The declarations that have no type. Returns false if this is not one.
bool parse_untyped(Parser& parser, WrittenQualifiers& written) {
  Tokens& tokens = parser.tokens;
  if (tokens.at(TokenKind::Semicolon)) {
    declare_defaults(parser.context, written);
    return true;
  }
  if (!tokens.at(WordKind::Name)) {
    return false;
  }
  const TokenKind following = tokens.peek().kind;
  if (following == TokenKind::LeftBrace) {
    parse_block(parser, written);
    return true;
  }
  if ((following == TokenKind::Semicolon || following == TokenKind::Comma) && !at_type(parser)) {
    parse_names(parser, written);
    return true;
  }
  return false;
}

WrittenParameter parse_parameter(Parser& parser) {
  WrittenParameter parameter = {parse_qualifiers(parser)};
  const WrittenType written = parse_type(parser);
  if (written.defines_struct && parser.context.language.follows(kDriverRules)) {
    // As Mesa: the type would be local to the function, so no caller could name it. glslc allows
    // it.
    parser.context.error(written.span, "struct-defined-in-parameter"_diag,
                         "a struct cannot be defined in a parameter");
  }
  parameter.declarator = {.span = written.span, .type = written.type};
  if (parser.tokens.at(TokenKind::Identifier)) {
    const Token name = parser.tokens.expect_name();
    parameter.declarator = {name.name, name.span, parse_array_of(parser, written.type)};
  }
  return parameter;
}

// Returns whether the list ends in `...`.
bool parse_parameters(Parser& parser, std::vector<WrittenParameter>& parameters) {
  Tokens& tokens = parser.tokens;
  tokens.expect(TokenKind::LeftParen);
  bool is_variadic = false;
  if (!tokens.at(TokenKind::RightParen)) {
    do {
      is_variadic = tokens.accept(TokenKind::Dot);
      if (is_variadic) {
        tokens.expect(TokenKind::Dot);
        tokens.expect(TokenKind::Dot);
        break;
      }
      parameters.push_back(parse_parameter(parser));
    } while (tokens.accept(TokenKind::Comma));
  }
  tokens.expect(TokenKind::RightParen);
  if (!parameters.empty() && !parameters[0].declarator.name &&
      parser.context.types[parameters[0].declarator.type].is(TypeKind::Void)) {
    // GLSL 4.60 section 6.1: `(void)` means no parameters, so it stands alone and unqualified.
    // glslc passes over it wherever it comes first.
    if (parameters.size() > 1 || !parameters[0].qualifiers.empty()) {
      parser.context.tolerate(kAsGlslc, parameters[0].declarator.span, "void-parameter"_diag,
                              "a parameter cannot have type 'void'");
    }
    parameters.erase(parameters.begin());
  }
  return is_variadic;
}

GLISS_NOINLINE void parse_function(Parser& parser, WrittenQualifiers& written,
                                   const Declarator& declarator,
                                   std::vector<Attribute>& attributes) {
  Tokens& tokens = parser.tokens;
  Context& context = parser.context;
  std::vector<WrittenParameter> parameters;
  bool is_variadic = false;
  try {
    is_variadic = parse_parameters(parser, parameters);
  } catch (const SyntaxError&) {
    if (context.scopes.find(declarator.name).kind == Symbol::Kind::None) {
      poison(context, declarator.name);
    }
    throw;
  }
  parse_attributes(parser, attributes);
  const bool has_body = tokens.at(TokenKind::LeftBrace);
  if (has_body && !context.scopes.is_global()) {
    if (!std::exchange(parser.lacks_closing_brace, true)) {
      // GLSL 4.60 section 6.1: definitions stand at global scope.
      context.error(declarator.span, "function-defined-in-function"_diag,
                    "a function cannot be defined inside another; is a '}}' missing?");
    }
    poison(context, declarator.name);
    throw SyntaxError{};
  }
  const FunctionId function =
      declare_function(context, written, {declarator, parameters, is_variadic, has_body});
  if (context.index != nullptr) [[unlikely]] {
    index_function(context, function, declarator.span);
  }
  apply_function_attributes(context, attributes, function);
  if (has_body) {
    parse_function_body(parser, function);
  } else {
    tokens.expect_semicolon();
  }
}

void parse_variable(Parser& parser, WrittenQualifiers& written, Declarator declarator,
                    StatementList& statements) {
  Context& context = parser.context;
  std::optional<ExprId> initializer;
  try {
    declarator.type = parse_array_of(parser, declarator.type);
    if (parser.tokens.accept(TokenKind::Equal)) {
      initializer = parse_initializer(parser);
    }
  } catch (const SyntaxError&) {
    declare_variable(context, written, {declarator.name, declarator.span, {}}, ExprId{});
    throw;
  }
  const VariableId variable = declare_variable(context, written, declarator, initializer);
  if (!variable && context.index != nullptr) {
    index_redeclaration(context, declarator.name, declarator.span);
  }
  if (variable && !context.scopes.is_global()) {
    statements.append(context.shader, context.shader.stmts.add({.kind = StmtKind::Declare,
                                                                .span = declarator.span,
                                                                .variable = variable}));
  }
}

}  // namespace

bool at_declaration(Parser& parser) {
  Tokens& tokens = parser.tokens;
  const Word& word = tokens.word();
  if (word.starts_qualifier()) {
    return word.kind != WordKind::Qualifier || tokens.peek().kind != TokenKind::LeftParen;
  }
  if (at_type(parser) ||
      (word.kind >= WordKind::SpirvExecutionMode && word.kind <= WordKind::Precision)) {
    return true;
  }
  const bool is_unknown = (tokens.at(WordKind::Name) || tokens.at(WordKind::Reserved)) &&
                          !parser.context.scopes.find(tokens.current().name).variable;
  // An unknown word at the end of a line is more likely an unfinished statement than a type.
  return is_unknown && tokens.peek().kind == TokenKind::Identifier &&
         !tokens.peek().flags.has(TokenFlag::StartsLine);
}

bool parse_declaration(Parser& parser, StatementList& statements) {
  Tokens& tokens = parser.tokens;
  Context& context = parser.context;
  std::vector<Attribute> attributes;
  parse_attributes(parser, attributes);
  WrittenQualifiers written = parse_qualifiers(parser);
  if (written.empty() && tokens.at(WordKind::Precision)) {
    parse_precision_statement(parser);
  } else if (written.empty() && (tokens.at(WordKind::SpirvExecutionMode) ||
                                 tokens.at(WordKind::SpirvExecutionModeId))) {
    parse_spirv_execution_mode(parser);
  } else if (written.empty() || !parse_untyped(parser, written)) {
    const WrittenType type = parse_type(parser);
    if (written.empty() && !type.defines_struct && !context.scopes.is_global() &&
        tokens.at(TokenKind::LeftParen)) {
      parser.pending_operand = parse_constructor(parser, type.type, type.span);
      return false;
    }
    // After a struct, a word on a new line that is not a plain name shows that the `;` is missing.
    const bool is_unended =
        type.defines_struct && tokens.current().flags.has(TokenFlag::StartsLine) &&
        (!tokens.at(WordKind::Name) || tokens.peek().kind == TokenKind::Identifier);
    if (tokens.at(TokenKind::Semicolon) || tokens.at(TokenKind::Comma) || is_unended) {
      declare_nothing(context, written, type.type, type.span);
    } else {
      const Token name = tokens.expect_name();
      if (tokens.at(TokenKind::LeftParen)) {
        if (type.defines_struct && context.language.is_es() && context.language.version() >= 300) {
          // ESSL 3.20 section 6.1: a result names a type that exists. glslc follows desktop GLSL.
          context.tolerate(kAsGlslc, type.span, "struct-defined-in-result"_diag,
                           "a struct cannot be defined in a function's result");
        }
        parse_function(parser, written, {name.name, name.span, type.type}, attributes);
        return true;
      }
      parse_variable(parser, written, {name.name, name.span, type.type}, statements);
    }
    while (tokens.accept(TokenKind::Comma)) {
      const Token name = tokens.expect_name();
      parse_variable(parser, written, {name.name, name.span, type.type}, statements);
    }
  }
  if (!attributes.empty()) {
    apply_attributes(context, attributes, AttributeTarget::Other);
  }
  tokens.expect_semicolon();
  return true;
}

}  // namespace gliss::glsl
