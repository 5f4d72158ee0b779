// The directives from `#if` to `#endif`, and the skipping of the groups that they rule out.
#include <utility>

#include "glsl/index/index.h"
#include "glsl/preprocess/expression.h"
#include "glsl/preprocess/preprocessor.h"

namespace gliss::glsl {
namespace {

// X, if the rest of the directive is `!defined X` or `!defined(X)`.
Name macro_tested_for_absence(Lexer ahead, const Names& names) {
  if (ahead.next().kind != TokenKind::Bang) {
    return {};
  }
  const Token defined = ahead.next();
  Token macro = ahead.next();
  if (macro.kind == TokenKind::LeftParen) {
    macro = ahead.next();
    if (ahead.next().kind != TokenKind::RightParen) {
      return {};
    }
  }
  const bool is_test = defined.kind == TokenKind::Identifier && names[defined.name] == "defined" &&
                       macro.kind == TokenKind::Identifier &&
                       ahead.next().kind == TokenKind::EndOfInput;
  return is_test ? macro.name : Name{};
}

}  // namespace

bool Preprocessor::test(const Token& directive, Directive kind, Name& tested_macro) {
  if (kind == Directive::Ifdef || kind == Directive::Ifndef) {
    const std::optional<Token> name = read_macro_name(directive);
    if (!name) {
      return false;
    }
    expect_end_of_line(directive, lexer_.next());
    tested_macro = name->name;
    macros_.index_use(*name);
    return static_cast<bool>(macros_.find(name->name)) == (kind == Directive::Ifdef);
  }
  // ESSL 3.20, section 3.4: "Undefined identifiers not consumed by the defined operator do not
  // default to '0'."
  ExpressionReader reader(context_, macros_, expander_, !context_.language.is_es());
  const std::optional<int32_t> value = reader.read();
  if (value) {
    expect_end_of_line(directive, reader.current());
  }
  return value.value_or(0) != 0;
}

void Preprocessor::on_if(const Token& hash, const Token& directive, Directive kind) {
  const bool may_guard = kind != Directive::Ifdef && hash.span.begin == files_.back().first_token;
  Name tested_macro = may_guard ? macro_tested_for_absence(lexer_, context_.names) : Name{};
  const bool is_taken = test(directive, kind, tested_macro);
  conditionals_.push_back(
      {hash.span.through(directive.span), may_guard ? tested_macro : Name{}, is_taken});
  if (!is_taken) {
    skip_groups();
  }
}

bool Preprocessor::has_open_conditional(const Token& directive) {
  // GLSL 4.60 section 3.3, by way of C++: a conditional begins and ends in one file.
  if (conditionals_.size() == files_.back().outer_conditionals) {
    context_.diagnostics.error(directive.span, "directive-without-if"_diag, "'#{}' has no '#if'",
                               context_.names[directive.name]);
    return false;
  }
  return true;
}

// Returns whether the group that `#elif` or `#else` opens is to be read.
bool Preprocessor::start_branch(const Token& directive, Directive kind) {
  Conditional& conditional = conditionals_.back();
  if (conditional.has_else) {
    context_.diagnostics.error(directive.span, "branch-after-else"_diag,
                               "'#{}' cannot follow '#else'", context_.names[directive.name]);
  }
  conditional.guard = {};
  if (kind == Directive::Else) {
    conditional.has_else = true;
    expect_end_of_line(directive, lexer_.next());
  }
  if (conditional.was_taken) {
    return false;
  }
  Name tested_macro;
  conditional.was_taken = kind == Directive::Else || test(directive, kind, tested_macro);
  return conditional.was_taken;
}

void Preprocessor::on_branch(const Token& directive, Directive kind) {
  if (has_open_conditional(directive) && !start_branch(directive, kind)) {
    skip_groups();
  }
}

void Preprocessor::on_endif(const Token& directive) {
  if (!has_open_conditional(directive)) {
    return;
  }
  expect_end_of_line(directive, lexer_.next());
  end_directive();
  const Name guard = conditionals_.back().guard;
  conditionals_.pop_back();
  if (guard) {
    lexer_.skip_to_token();
    if (lexer_.is_at_end()) {
      current_file().guard = guard;
    }
  }
}

// Skips to the branch of the innermost conditional that is taken, or past its `#endif`.
void Preprocessor::skip_groups() {
  Location group_begin;
  for (size_t depth = 0;;) {
    end_directive();
    group_begin = group_begin ? group_begin : lexer_.location();
    lexer_.skip_to_directive();
    const Location hash = lexer_.location();
    if (lexer_.is_at_end()) {
      index_skipped_group(group_begin, hash);
      return;
    }
    lexer_.begin_directive();
    const TokenKind opener = lexer_.next().kind;
    // glslc takes `##else` for `#else` here, and some of libretro's shaders rely on that.
    if (opener != TokenKind::Hash &&
        (opener != TokenKind::HashHash || !context_.language.follows(kSpirvRules))) {
      continue;
    }
    const Token directive = lexer_.next();
    const Directive kind = directive_named(directive);
    if (kind == Directive::If || kind == Directive::Ifdef || kind == Directive::Ifndef) {
      ++depth;
    } else if (depth > 0) {
      depth -= kind == Directive::Endif ? 1 : 0;
    } else if (kind == Directive::Endif) {
      index_skipped_group(group_begin, hash);
      on_endif(directive);
      return;
    } else if (kind == Directive::Elif || kind == Directive::Else) {
      index_skipped_group(std::exchange(group_begin, {}), hash);
      if (start_branch(directive, kind)) {
        return;
      }
    }
  }
}

void Preprocessor::index_skipped_group(Location begin, Location end) const {
  if (context_.index != nullptr) {
    context_.index->skipped_groups.push_back({begin, end});
  }
}

void Preprocessor::close_conditionals() {
  const size_t outer = files_.back().outer_conditionals;
  if (conditionals_.size() > outer) {
    context_.diagnostics.error(conditionals_.back().opener, "missing-endif"_diag,
                               "this conditional has no '#endif'");
    conditionals_.resize(outer);
  }
}

}  // namespace gliss::glsl
