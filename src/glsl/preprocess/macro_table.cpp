#include "glsl/preprocess/macro_table.h"

#include <algorithm>
#include <string>
#include <utility>

#include "glsl/index/index.h"
#include "glsl/preprocess/predefined.h"

namespace gliss::glsl {
namespace {

// Desktop compilers take `##` even before GLSL 1.30 brought it in.
constexpr Availability kPasting = since(110, 300);

bool are_alike(const BodyToken& left, const BodyToken& right) {
  return left.token.kind == right.token.kind && left.token.name == right.token.name &&
         left.token.flags == right.token.flags;
}

}  // namespace

void MacroTable::bind_new_names(Name last) {
  for (auto index = static_cast<uint32_t>(bindings_.size()); index <= last.index; ++index) {
    const std::string_view text = context_.names[{index}];
    MacroId id;
    if (may_be_predefined(text)) {
      if (const auto macro =
              predefined_macro(text, context_.names.hash({index}), context_.language)) {
        id = definitions_.add(*macro);
      }
    }
    bindings_.push_back(id);
  }
}

std::span<const BodyToken> MacroTable::body(MacroId id) {
  if (!definitions_[id].is_tokenized) {
    tokenize(id);
  }
  return bodies_[definitions_[id].body];
}

void MacroTable::tokenize(MacroId id) {
  MacroDefinition& macro = definitions_[id];
  const std::span<const Name> parameters = parameters_[macro.parameters];
  for (uint32_t index = 0; index < parameters.size(); ++index) {
    parameter_numbers_[parameters[index]] = index + 1;
  }

  Lexer lexer(context_, macro.raw_body.text, macro.raw_body.span.begin);
  lexer.follow_language();
  lexer.begin_directive();
  new_body_.clear();
  for (Token token = lexer.next(); token.kind != TokenKind::EndOfInput; token = lexer.next()) {
    token.flags.remove(TokenFlag::StartsLine);
    const uint32_t number =
        token.kind == TokenKind::Identifier ? parameter_numbers_.get(token.name) : 0;
    new_body_.push_back({token, number == 0 ? BodyToken::kNoParameter : number - 1});
  }
  macro.body = bodies_.add(new_body_);
  macro.is_tokenized = true;

  for (const Name parameter : parameters) {
    parameter_numbers_[parameter] = 0;
  }
}

// Leaves the macro empty if a `##` lacks an operand, so that the expander need not check.
void MacroTable::check_operators(MacroId id) {
  const std::span<const BodyToken> tokens = body(id);
  for (size_t index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index].token;
    if (token.kind != TokenKind::HashHash) {
      continue;
    }
    context_.language.require(kPasting, token.span, "'##'", context_.diagnostics);
    if (index == 0 || index + 1 == tokens.size() ||
        tokens[index + 1].token.kind == TokenKind::HashHash) {
      // GLSL 4.60 section 3.3, by way of C++. glslc minds only where the macro is used.
      if (context_.language.follows(kAsGlslc)) {
        definitions_[id].has_stray_paste = true;
        context_.diagnostics.pedantic(token.span, "paste-without-operand"_diag,
                                      "'##' needs a token on each side");
      } else {
        context_.diagnostics.error(token.span, "paste-without-operand"_diag,
                                   "'##' needs a token on each side");
      }
      definitions_[id].body = {};
      return;
    }
  }
}

// GLSL 4.60 and ESSL 3.20, section 3.3.
bool MacroTable::may_change(const Token& name, std::string_view verb, MacroSource source) {
  const Language& language = context_.language;
  const std::string_view text = context_.names[name.name];
  if (text == "defined") {
    context_.diagnostics.error(name.span, "reserved-macro-name"_diag, "cannot {} 'defined'", verb);
    return false;
  }
  // The prefix is kept for the implementation, which is what a host's options speak for.
  // GL_EXT_spirv_intrinsics frees it for headers that stand in for extensions.
  if (text.starts_with("GL_") && source == MacroSource::Shader &&
      !language.is_enabled(Ext::EXT_spirv_intrinsics)) {
    context_.diagnostics.error(name.span, "reserved-macro-name"_diag,
                               "cannot {} '{}': names that start with 'GL_' are reserved", verb,
                               text);
    return false;
  }
  if (text.find("__") == std::string_view::npos) {
    return true;
  }
  const MacroId existing = find(name.name);
  if (language.is_es() && definitions_[existing].is_predefined()) {
    context_.diagnostics.error(name.span, "reserved-macro-name"_diag,
                               "cannot {} the predefined macro '{}'", verb, text);
    return false;
  }
  context_.diagnostics.warning(name.span, "double-underscore-macro"_diag,
                               "'{}' is reserved, as is every name that contains '__'", text);
  return true;
}

std::optional<Slice<Name>> MacroTable::read_parameters(Lexer& lexer) {
  new_parameters_.clear();
  lexer.next();
  Token token = lexer.next();
  bool is_valid = true;
  bool expects_name = token.kind != TokenKind::RightParen;
  while (expects_name && token.kind == TokenKind::Identifier) {
    if (std::exchange(parameter_numbers_[token.name], 1) != 0) {
      context_.diagnostics.error(token.span, "duplicate-macro-parameter"_diag,
                                 "duplicate macro parameter '{}'", context_.names[token.name]);
      is_valid = false;
    }
    new_parameters_.push_back(token.name);
    token = lexer.next();
    expects_name = token.kind == TokenKind::Comma;
    if (expects_name) {
      token = lexer.next();
    }
  }
  for (const Name parameter : new_parameters_) {
    parameter_numbers_[parameter] = 0;
  }
  if (expects_name || token.kind != TokenKind::RightParen) {
    context_.diagnostics.error(
        token.span, "directive-syntax"_diag, "expected {} in the macro's parameter list, found {}",
        expects_name ? "a name" : "',' or ')'", quoted_text(token, context_.names));
    is_valid = false;
  }
  return is_valid ? std::optional(parameters_.add(new_parameters_)) : std::nullopt;
}

// Bodies must agree in their tokens and in where, but not how much, white space parts them.
bool MacroTable::are_identical(MacroId first, MacroId second) {
  const MacroDefinition& earlier = definitions_[first];
  const MacroDefinition& later = definitions_[second];
  if (earlier.is_predefined()) {
    const std::span<const BodyToken> tokens = body(second);
    return earlier.kind == MacroKind::Constant && later.kind == MacroKind::Object &&
           tokens.size() == 1 &&
           context_.names[tokens[0].token.name] == format("{}", earlier.value);
  }
  const std::span<const Name> left_names = parameters_[earlier.parameters];
  const std::span<const Name> right_names = parameters_[later.parameters];
  if (earlier.kind != later.kind ||
      !std::equal(left_names.begin(), left_names.end(), right_names.begin(), right_names.end())) {
    return false;
  }
  if (earlier.raw_body.text == later.raw_body.text) {
    return true;
  }
  body(second);
  const std::span<const BodyToken> left = body(first);
  const std::span<const BodyToken> right = body(second);
  return std::equal(left.begin(), left.end(), right.begin(), right.end(), are_alike);
}

void MacroTable::define(const Token& name, Lexer& lexer, MacroSource source) {
  if (!may_change(name, "define", source)) {
    return;
  }
  MacroDefinition macro{.name_span = name.span};
  if (lexer.peek() == '(') {
    const std::optional<Slice<Name>> parameters = read_parameters(lexer);
    if (!parameters) {
      return;
    }
    macro.kind = MacroKind::Function;
    macro.parameters = *parameters;
  }
  macro.raw_body = lexer.skip_line();

  const MacroId previous = find(name.name);
  const MacroId id = definitions_.add(macro);
  // WebGL limits the length of every token, used or not.
  if (macro.raw_body.has_hash || context_.language.follows(Rules::WebGL)) {
    check_operators(id);
  }
  // GLSL 4.60 section 3.3, by way of C++: a second definition must repeat the first.
  if (previous && source == MacroSource::Shader && !are_identical(previous, id)) {
    Report& report = context_.diagnostics.error(
        name.span, "macro-redefined"_diag, "macro '{}' is redefined differently; '#undef' it first",
        context_.names[name.name]);
    if (!definitions_[previous].is_predefined()) {
      report.note(definitions_[previous].name_span, "the earlier definition is here");
    }
  }
  bindings_[name.name.index] = id;
  if (context_.index != nullptr) [[unlikely]] {
    add_definition_to_index(name.name, id);
  }
}

void MacroTable::undefine(const Token& name, MacroSource source) {
  if (may_change(name, "undefine", source) && find(name.name)) {
    bindings_[name.name.index] = {};
  }
  if (context_.index != nullptr) {
    context_.index->undefine_macro(name.name, name.span);
  }
}

void MacroTable::add_use_to_index(const Token& name) {
  const MacroId id = find(name.name);
  context_.index->use_macro(name.name, name.span, definitions_[id].is_predefined());
}

void MacroTable::add_definition_to_index(Name name, MacroId id) {
  const MacroDefinition& macro = definitions_[id];
  const std::span<const Name> parameters = parameters_[macro.parameters];
  context_.index->define_macro({.name = name,
                                .name_span = macro.name_span,
                                .takes_arguments = macro.kind == MacroKind::Function,
                                .parameters = {parameters.begin(), parameters.end()},
                                .body = macro.raw_body.span});
}

}  // namespace gliss::glsl
