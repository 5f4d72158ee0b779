#include "glsl/preprocess/conditional_declarations.h"

#include <algorithm>
#include <string_view>

#include "glsl/preprocess/lexer.h"

namespace gliss::glsl {
namespace {

class DeclarationSearch {
 public:
  DeclarationSearch(const PreprocessContext& context, std::span<const Name> names)
      : context_(context), names_(names.begin(), names.end()) {}

  void read(FileId file) {
    const std::string_view text = context_.sources.file(file).text;
    const Location start = context_.sources.start_of(file);
    if (!start || std::ranges::none_of(names_, [&](Name name) {
          return text.find(context_.names[name]) != text.npos;
        })) {
      return;
    }
    place_ = {};
    Lexer lexer(context_, text, start);
    lexer.follow_language();
    for (Token token = lexer.next(); token.kind != TokenKind::EndOfInput; token = lexer.next()) {
      if (token.kind == TokenKind::Hash && token.flags.has(TokenFlag::StartsLine)) {
        read_directive(lexer, token);
      } else {
        read_token(token);
      }
    }
  }

  std::vector<ConditionalDeclaration> take_found() {
    std::erase_if(found_,
                  [&](const ConditionalDeclaration& each) { return !is_wanted(each.name); });
    return std::move(found_);
  }

 private:
  struct PlaceInFile {
    std::vector<Span> open_groups;
    Token previous;
    int open_parentheses = 0;
    int open_braces = 0;
    bool is_in_function = false;
  };

  bool is_wanted(Name name) const { return std::ranges::find(names_, name) != names_.end(); }

  void add(const Token& name, bool is_local) {
    if (!place_.open_groups.empty() && is_wanted(name.name)) {
      found_.push_back({name.name, name.span, place_.open_groups.back(), is_local});
    }
  }

  void read_directive(Lexer& lexer, const Token& hash) {
    lexer.begin_directive();
    const Token directive = lexer.next();
    const std::string_view word = context_.names[directive.name];
    std::vector<Span>& groups = place_.open_groups;
    if ((word == "elif" || word == "else" || word == "endif") && !groups.empty()) {
      groups.pop_back();
    }
    if (word == "if" || word == "ifdef" || word == "ifndef" || word == "elif" || word == "else") {
      groups.push_back(hash.span.through(directive.span));
    } else if (word == "define") {
      add(lexer.next(), false);
    } else if (word == "undef") {
      std::erase(names_, lexer.next().name);
    }
    lexer.end_directive();
  }

  bool follows_type() const {
    const std::string_view word = context_.names[place_.previous.name];
    return place_.previous.kind == TokenKind::Identifier && word != "return" && word != "else" &&
           word != "case" && word != "do";
  }

  // The arms of a conditional can each open a bracket, so the counts are only a good guess.
  void read_token(const Token& token) {
    switch (token.kind) {
      case TokenKind::Identifier:
        if (place_.open_parentheses <= 0 && follows_type()) {
          add(token, place_.is_in_function);
        }
        break;
      case TokenKind::LeftParen:
        ++place_.open_parentheses;
        break;
      case TokenKind::RightParen:
        --place_.open_parentheses;
        break;
      case TokenKind::LeftBrace:
        place_.open_parentheses = 0;
        if (place_.open_braces++ == 0) {
          place_.is_in_function = place_.previous.kind == TokenKind::RightParen;
        }
        break;
      case TokenKind::RightBrace:
        place_.open_braces = std::max(place_.open_braces - 1, 0);
        place_.is_in_function = place_.is_in_function && place_.open_braces > 0;
        break;
      default:
        break;
    }
    place_.previous = token;
  }

  const PreprocessContext& context_;
  std::vector<Name> names_;
  PlaceInFile place_;
  std::vector<ConditionalDeclaration> found_;
};

}  // namespace

std::vector<ConditionalDeclaration> find_conditional_declarations(const PreprocessContext& context,
                                                                  std::span<const Name> names) {
  // Skipped text need not be made of tokens, and what the lexer thinks of it is of no interest.
  Diagnostics unheard;
  const PreprocessContext quiet = {context.sources, context.names, unheard, context.language};
  DeclarationSearch search(quiet, names);
  try {
    for (const FileId file : context.sources.files()) {
      search.read(file);
    }
  } catch (const CompilationAbandoned&) {
    return {};
  }
  return search.take_found();
}

}  // namespace gliss::glsl
