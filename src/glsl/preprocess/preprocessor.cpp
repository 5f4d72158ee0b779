// The main loop, and the directives that need no file of their own.
#include "glsl/preprocess/preprocessor.h"

#include <utility>

#include "base/static_table.h"
#include "glsl/preprocess/expression.h"
#include "glsl/preprocess/extension_directive.h"
#include "glsl/preprocess/pragma.h"
#include "glsl/preprocess/version.h"

namespace gliss::glsl {

Preprocessor::Preprocessor(SourceMap& sources, Names& names, Diagnostics& diagnostics,
                           Language& language, const CompileOptions& options, std::string_view name,
                           std::string_view text, Index* index)
    : context_{sources, names, diagnostics, language, index},
      options_(options),
      macros_(context_),
      expander_(context_, macros_, *this),
      lexer_(open_main_file(name, text)) {
  if (options.gl_extensions) {
    keep_device_extensions(context_, *options.gl_extensions);
  }
  has_stated_version_ = settle_version(context_, options_, lexer_);
  open_option_texts();
}

Token Preprocessor::read_past_directives(Token token) {
  for (; !lexer_.is_in_directive(); token = lexer_.next()) {
    if (token.kind == TokenKind::Hash && token.flags.has(TokenFlag::StartsLine)) {
      run_directive(token);
    } else if (token.kind != TokenKind::EndOfInput || !close_file()) {
      break;
    }
  }
  return token;
}

Preprocessor::Directive Preprocessor::directive_named(const Token& name) const {
  struct Row {
    InlineText<9> name;
    Directive directive;
  };
  static constexpr Row kDirectives[] = {
      {"define", Directive::Define},   {"undef", Directive::Undef},
      {"if", Directive::If},           {"ifdef", Directive::Ifdef},
      {"ifndef", Directive::Ifndef},   {"elif", Directive::Elif},
      {"else", Directive::Else},       {"endif", Directive::Endif},
      {"include", Directive::Include}, {"line", Directive::Line},
      {"pragma", Directive::Pragma},   {"extension", Directive::Extension},
      {"error", Directive::Error},     {"version", Directive::Version},
  };
  static constexpr NameIndex kDirectiveIndex(kDirectives);
  if (name.kind != TokenKind::Identifier) {
    return Directive::Unknown;
  }
  const auto rows =
      kDirectiveIndex.find(kDirectives, context_.names[name.name], context_.names.hash(name.name));
  return rows.empty() ? Directive::Unknown : rows[0].directive;
}

void Preprocessor::run_directive(const Token& hash) {
  lexer_.begin_directive();
  const Token directive = lexer_.next();
  switch (const Directive kind = directive_named(directive)) {
    case Directive::Define:
      on_define(directive);
      break;
    case Directive::Undef:
      on_undef(directive);
      break;
    case Directive::If:
    case Directive::Ifdef:
    case Directive::Ifndef:
      on_if(hash, directive, kind);
      break;
    case Directive::Elif:
    case Directive::Else:
      on_branch(directive, kind);
      break;
    case Directive::Endif:
      on_endif(directive);
      break;
    case Directive::Include:
      on_include(directive);
      break;
    case Directive::Line:
      on_line(directive);
      break;
    case Directive::Pragma:
      on_pragma(directive);
      break;
    case Directive::Extension:
      on_extension(directive);
      break;
    case Directive::Error:
      on_error(directive);
      break;
    case Directive::Version:
      // GLSL 4.60 section 3.3. settle_version() has read one that stands first.
      context_.diagnostics.error(directive.span, "misplaced-version"_diag,
                                 "'#version' must come once, before everything but comments");
      break;
    case Directive::Unknown:
      // GLSL 4.60 section 3.3: a `#` alone is ignored.
      if (directive.kind != TokenKind::EndOfInput) {
        context_.diagnostics.error(directive.span, "unknown-directive"_diag, "unknown directive {}",
                                   quoted_text(directive, context_.names));
      }
      break;
  }
  end_directive();
}

// Does nothing if the directive has already been ended.
void Preprocessor::end_directive() {
  expander_.discard();
  lexer_.end_directive();
}

void Preprocessor::expect_end_of_line(const Token& directive, const Token& found) {
  if (found.kind != TokenKind::EndOfInput) {
    context_.diagnostics.error(found.span, "directive-syntax"_diag,
                               "unexpected {} at the end of '#{}'",
                               quoted_text(found, context_.names), context_.names[directive.name]);
  }
}

std::optional<Token> Preprocessor::read_macro_name(const Token& directive) {
  const Token name = lexer_.next();
  if (name.kind != TokenKind::Identifier) {
    context_.diagnostics.error(name.span, "directive-syntax"_diag,
                               "expected a macro name after '#{}', found {}",
                               context_.names[directive.name], quoted_text(name, context_.names));
    return std::nullopt;
  }
  return name;
}

// Expands no macro, and includes the closing EndOfInput.
std::span<const Token> Preprocessor::read_line() {
  line_.clear();
  do {
    line_.push_back(lexer_.next());
  } while (line_.back().kind != TokenKind::EndOfInput);
  return line_;
}

void Preprocessor::keep(const Token& directive, std::span<const Token> arguments) {
  if (kept_ == nullptr) {
    return;
  }
  std::string text = format("#{}", context_.names[directive.name]);
  for (const Token& token : arguments.first(arguments.size() - 1)) {
    text += token.flags.has(TokenFlag::FollowsSpace) ? " " : "";
    append_text(text, token, context_.names);
  }
  kept_->push_back({directive.span.begin, std::move(text)});
}

void Preprocessor::on_define(const Token& directive) {
  if (const std::optional<Token> name = read_macro_name(directive)) {
    macros_.define(*name, lexer_, macro_source());
  }
}

void Preprocessor::on_undef(const Token& directive) {
  if (const std::optional<Token> name = read_macro_name(directive)) {
    macros_.undefine(*name, macro_source());
    expect_end_of_line(directive, lexer_.next());
  }
}

// Every specification wants `#extension` before the code, but only ESSL's drivers insist, and
// WebGL 1 waives the rule.
void Preprocessor::on_extension(const Token& directive) {
  const Language& language = context_.language;
  if (language.has(es(100).under(kDriverRules)) && !given_.is_empty() &&
      (language.version() >= 300 || !language.follows(Rules::WebGL))) {
    context_.diagnostics.error(directive.span, "misplaced-extension"_diag,
                               "in {}, '#extension' must come before any code",
                               language.version_name());
  }
  const std::span<const Token> line = read_line();
  apply_extension_directive(context_, line);
  lexer_.follow_language();
  keep(directive, line);
}

void Preprocessor::on_pragma(const Token& directive) {
  // libretro's shaders have hundreds of `#pragma parameter` lines, which need not be cut up.
  if (kept_ == nullptr && !is_known_pragma(context_.names[Lexer(lexer_).next().name])) {
    return;
  }
  const std::span<const Token> line = read_line();
  const PragmaEffect effect =
      apply_pragma(context_, line, given_.excess(TokenKind::LeftBrace, TokenKind::RightBrace) > 0);
  if (effect.stage) {
    set_pragma_stage(*effect.stage, line[0].span);
  }
  if (effect.is_once) {
    current_file().is_once = true;
  } else {
    keep(directive, line);
  }
}

void Preprocessor::set_pragma_stage(Stage stage, Span span) {
  // As glslc: a stage among the options overrides the pragma, and two pragmas must agree.
  if (!options_.stage && stage != context_.language.stage()) {
    context_.diagnostics.error(span, "pragma-stage-conflict"_diag,
                               "this pragma names the {} stage, but this is a {} shader",
                               stage_name(stage), stage_name(context_.language.stage()));
  }
  pragma_stage_ = pragma_stage_.value_or(stage);
}

bool Preprocessor::require_google_extension(Ext extension, Span span, std::string_view what) {
  const Language& language = context_.language;
  if (options_.implicit_include_extension && language.can_enable(extension)) {
    return true;
  }
  const Availability feature = only(extension) | Ext::ARB_shading_language_include;
  return language.require(feature.under(extension_availability(extension).rules), span, what,
                          context_.diagnostics);
}

void Preprocessor::on_line(const Token& directive) {
  // As glslc: a name that is no macro is 0, as in `#if`, and a negative number is taken as it is.
  const bool is_lenient = context_.language.follows(kAsGlslc);
  ExpressionReader reader(context_, macros_, expander_, is_lenient && !context_.language.is_es());
  const auto read_number = [&]() -> std::optional<uint32_t> {
    const Span span = reader.current().span;
    const std::optional<int32_t> value = reader.read();
    if (value && *value < 0 && !is_lenient) {
      context_.diagnostics.error(span, "negative-line"_diag,
                                 "a number in '#line' cannot be negative");
      return std::nullopt;
    }
    return value;
  };

  const std::optional<uint32_t> line = read_number();
  if (!line) {
    return;
  }
  LineDirective result = context_.sources.latest_line_directive(directive.span.begin);
  result.next_line = *line + (context_.language.has(kLineNumbersNextLine) ? 0 : 1);
  if (reader.current().kind == TokenKind::String) {
    require_google_extension(Ext::GOOGLE_cpp_style_line_directive, reader.current().span,
                             "a file name in '#line'");
    result.name = context_.sources.keep(std::string(context_.names[reader.current().name]));
    reader.advance();
  } else if (reader.current().kind != TokenKind::EndOfInput) {
    const std::optional<uint32_t> number = read_number();
    if (!number) {
      return;
    }
    result.source_number = *number;
    result.name = *number == 0 ? context_.sources.file(files_.back().id).name
                               : context_.sources.keep(format("{}", *number));
  }
  expect_end_of_line(directive, reader.current());
  end_directive();
  result.at = lexer_.location();
  context_.sources.add_line_directive(result);
}

void Preprocessor::on_error(const Token& directive) {
  const std::span<const Token> line = read_line();
  const Span words =
      line.size() > 1 ? line.front().span.through(line[line.size() - 2].span) : Span{};
  std::string message;
  for (const char byte : abbreviated(context_.sources.text(words))) {
    message += byte == '\n' || byte == '\r' ? ' ' : byte;
  }
  context_.diagnostics.error(directive.span, "error-directive"_diag, "#error{}{}",
                             message.empty() ? "" : " ", message);
}

}  // namespace gliss::glsl
