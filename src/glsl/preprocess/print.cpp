// The output of -E. Tokens keep their lines, so that errors in it point into the original files.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/format.h"
#include "glsl/preprocess/preprocessor.h"

namespace gliss::glsl {
namespace {

// A longer gap is bridged with `#line`.
constexpr uint32_t kMaxBlankLines = 8;
constexpr uint32_t kMaxIndent = 80;

// Whether the token never forms another with a neighbour.
bool stands_alone(TokenKind kind) {
  return (kind >= TokenKind::LeftParen && kind <= TokenKind::RightBrace) ||
         kind == TokenKind::Comma || kind == TokenKind::Semicolon;
}

bool is_numeric(TokenKind kind) { return kind == TokenKind::Number || kind == TokenKind::Dot; }

// Tokens that touched in the source are safe, unless one is a number that a macro has just become.
bool might_merge(const Token& left, const Token& right) {
  if (left.span.end == right.span.begin) {
    return is_numeric(left.kind) && is_numeric(right.kind);
  }
  return !stands_alone(left.kind) && !stands_alone(right.kind);
}

class Printer {
 public:
  explicit Printer(const Preprocessor& preprocessor);

  void print(const KeptDirective& directive);
  void print(const Token& token);
  std::string finish();

 private:
  bool is_at_line_start() const { return text_.empty() || text_.back() == '\n'; }
  void end_line();
  bool can_name(std::string_view file) const;
  void move_to(const Position& position);

  const PreprocessContext& context_;
  std::string text_;
  // What a compiler of the output would take the current line to be.
  Position current_;
  Token previous_;
};

Printer::Printer(const Preprocessor& preprocessor) : context_(preprocessor.context()) {
  current_ = {.name = context_.sources.file(preprocessor.main_file()).name, .line = 1};
  const Language& language = context_.language;
  if (preprocessor.has_stated_version()) {
    const bool says_es = language.is_es() && language.version() >= 300;
    text_ = format("#version {}{}{}", language.version(), says_es ? " es" : "",
                   language.profile() == Profile::Compatibility ? " compatibility" : "");
    end_line();
  }
}

void Printer::end_line() {
  if (!is_at_line_start()) {
    text_ += '\n';
    ++current_.line;
  }
}

// A string has no escapes. WebGL has no names in `#line`, though -include gives it a second file.
bool Printer::can_name(std::string_view file) const {
  return context_.language.can_enable(Ext::GOOGLE_cpp_style_line_directive) &&
         file.find_first_of("\"\n\r") == std::string_view::npos;
}

void Printer::move_to(const Position& position) {
  // Text from the options has no place among the lines.
  if (context_.sources.file(position.file).kind == SourceKind::Synthetic) {
    return;
  }
  const bool is_same_source =
      position.name == current_.name && position.source_number == current_.source_number;
  if (is_same_source && position.line >= current_.line &&
      position.line - current_.line <= kMaxBlankLines) {
    text_.append(position.line - current_.line, '\n');
  } else {
    end_line();
    const bool numbers_next_line = context_.language.has(kLineNumbersNextLine);
    text_ += format("#line {}", position.line - (numbers_next_line || position.line == 0 ? 0 : 1));
    if (position.source_number != current_.source_number) {
      text_ += format(" {}", position.source_number);
    } else if (!is_same_source && can_name(position.name)) {
      text_ += format(" \"{}\"", position.name);
    }
    text_ += '\n';
  }
  current_ = position;
}

void Printer::print(const KeptDirective& directive) {
  end_line();
  move_to(context_.sources.position(directive.location));
  text_ += directive.text;
  end_line();
}

void Printer::print(const Token& token) {
  // The arguments of a macro may come in any order, which is no reason to go back a line.
  const Position position = context_.sources.position(token.span.begin);
  if (token.flags.has(TokenFlag::StartsLine) || is_at_line_start() ||
      position.line > current_.line || position.name != current_.name) {
    move_to(position);
  }
  if (is_at_line_start()) {
    text_.append(std::min(position.column - 1, kMaxIndent), ' ');
    previous_ = {};
  }
  if (previous_.kind != TokenKind::EndOfInput &&
      (token.flags.has(TokenFlag::FollowsSpace) || might_merge(previous_, token))) {
    text_ += ' ';
  }
  append_text(text_, token, context_.names);
  previous_ = token;
}

std::string Printer::finish() {
  end_line();
  return std::move(text_);
}

}  // namespace

std::string print_preprocessed(Preprocessor& preprocessor) {
  std::vector<KeptDirective> directives;
  preprocessor.keep_directives(directives);
  Printer printer(preprocessor);
  for (;;) {
    const Token token = preprocessor.next();
    for (const KeptDirective& directive : directives) {
      printer.print(directive);
    }
    directives.clear();
    if (token.kind == TokenKind::EndOfInput) {
      return printer.finish();
    }
    printer.print(token);
  }
}

}  // namespace gliss::glsl
