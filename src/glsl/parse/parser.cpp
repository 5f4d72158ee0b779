#include "glsl/parse/parser.h"

#include "glsl/index/index.h"
#include "glsl/parse/grammar.h"

namespace gliss::glsl {
namespace {

void parse_external_declaration(Parser& parser) {
  Tokens& tokens = parser.tokens;
  if (tokens.at(TokenKind::Semicolon)) {
    // The grammar has it from GLSL 4.60 on. Drivers take it in every version.
    Context& context = parser.context;
    if (context.language.follows(kAsMesa) && !context.has(desktop(460))) {
      context.tolerate(kAsMesa, tokens.current().span, "extra-semicolon"_diag,
                       "only GLSL 4.60 allows an extra ';' at global scope");
    } else {
      context.require(desktop(460), tokens.current().span, "an extra ';' at global scope");
    }
    tokens.advance();
    return;
  }
  try {
    StatementList none;
    parse_declaration(parser, none);
  } catch (const SyntaxError&) {
    tokens.skip_statement();
    tokens.accept(TokenKind::RightBrace);
  }
}

}  // namespace

void fail_too_deep(Parser& parser) {
  parser.context.diagnostics.fatal(parser.tokens.current().span, "nesting-too-deep"_diag,
                                   "statements and expressions can nest at most {} deep",
                                   kMaxNesting);
}

NestedType::NestedType(Parser& parser) : level_(parser.type_nesting) {
  constexpr uint32_t kMaxTypeNesting = 256;
  if (parser.type_nesting > kMaxTypeNesting) {
    parser.context.diagnostics.fatal(parser.tokens.current().span, "nesting-too-deep"_diag,
                                     "the parts of a type can nest at most {} deep",
                                     kMaxTypeNesting);
  }
}

Span parse_unit(Preprocessor& preprocessor, Context& context) {
  Parser parser = {context, Tokens(preprocessor, context)};
  try {
    while (!parser.tokens.at(TokenKind::EndOfInput)) {
      parse_external_declaration(parser);
    }
  } catch (const CompilationAbandoned&) {
    if (context.index != nullptr) {
      context.index->stopped_at = parser.tokens.current().span.begin;
    }
    throw;
  }
  return parser.tokens.previous();
}

}  // namespace gliss::glsl
