#include "glsl/parse/parser.h"

#include "gliss/options.h"
#include "glsl/check/body_state.h"
#include "glsl/check/builtin_calls.h"
#include "glsl/check/finish.h"
#include "glsl/check/interface_state.h"
#include "glsl/parse/grammar.h"

namespace gliss::glsl {
namespace {

void parse_external_declaration(Parser& parser) {
  Tokens& tokens = parser.tokens;
  if (tokens.at(TokenKind::Semicolon)) {
    parser.context.require(desktop(460), tokens.current().span, "an extra ';' at global scope");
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

void Nested::fail_too_deep(Parser& parser) {
  parser.context.diagnostics.fatal(parser.tokens.current().span,
                                   "statements and expressions can nest at most {} deep",
                                   kMaxNesting);
}

void parse(Preprocessor& preprocessor, Shader& shader, Diagnostics& diagnostics,
           const CompileOptions& options) {
  Scopes scopes;
  BuiltinCache builtins;
  InterfaceState interface_state(shader.types, options.hlsl_offsets);
  BodyState body;
  Context context = {shader, shader.types, shader.language, diagnostics, options,
                     scopes, builtins,     interface_state, body};
  Parser parser = {context, Tokens(preprocessor, context)};
  while (!parser.tokens.at(TokenKind::EndOfInput)) {
    parse_external_declaration(parser);
  }
  finish_shader(context, parser.tokens.previous());
}

}  // namespace gliss::glsl
