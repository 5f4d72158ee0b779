// What may be typed at a place. The token before the word decides which kind of name that is.

#include <algorithm>
#include <string>
#include <unordered_set>
#include <utility>

#include "glsl/availability/versions.h"
#include "glsl/check/interface/layout_table.h"
#include "glsl/parse/words.h"
#include "ide/builtin_signatures.h"
#include "ide/builtins.h"
#include "ide/comments.h"
#include "ide/describe.h"
#include "ide/lookup.h"
#include "ide/mentions.h"
#include "ide/type_words.h"

namespace gliss {
namespace ide {
namespace {

class Completer {
 public:
  Completer(const AnalyzedShader& shader, const File& file, size_t offset)
      : shader_(shader), language_(shader.language()), file_(file), written_(file.written()) {
    const TokenId word = written_.word_at(offset);
    result_.word = word ? written_[word].range() : ByteRange{offset, offset};
    at_ = shader.location_of(file, result_.word.begin);
    before_ = written_.token_before(result_.word.begin);
  }

  Completions complete(size_t offset) {
    const Directive& directive = written_[written_.directive_at(offset)];
    const TokenId touched = written_.last_before(offset);
    const bool is_in_literal =
        offset <= written_[touched].end &&
        (written_.is(touched, TokenKind::Number) || written_.is(touched, TokenKind::String));
    if (directive.name == "include" && before_ != directive.hash) {
      complete_path(directive, offset);
    } else if (const TokenId name = written_[directive.hash].next;
               directive.name == "version" &&
               (is_in_literal ? written_[touched].previous : before_) == name) {
      result_.word = is_in_literal ? written_[touched].range() : result_.word;
      offer_versions();
    } else if (!written_.is_in_comment(offset) && !is_in_literal) {
      directive.hash ? complete_directive(directive) : complete_code();
    }
    return std::move(result_);
  }

 private:
  // Of two items with one name, the first hides the second, as it does in the shader.
  bool is_new(std::string_view name) { return offered_.emplace(name).second; }

  void offer(std::string_view name, NameKind kind) {
    if (is_new(name)) {
      result_.items.push_back({std::string(name), kind});
    }
  }

  void offer_words(std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) {
      offer(word, NameKind::Keyword);
    }
  }

  void offer_entity(Name name, Entity entity) {
    // Comments cost a search each, and nobody reads past the first few thousand.
    constexpr size_t kMostDocumented = 2000;
    const std::string_view text = shader_.names()[name];
    if (is_new(text)) {
      const bool is_documented = result_.items.size() < kMostDocumented;
      result_.items.push_back({std::string(text), kind_of(shader_, entity),
                               detail_text(shader_, entity),
                               is_documented ? comment_of(shader_, entity) : ""});
    }
  }

  void complete_path(const Directive& directive, size_t offset) {
    const size_t begin = std::min<size_t>(written_[written_[directive.hash].next].end, offset);
    const std::string_view typed = written_.text({begin, offset});
    const size_t open = typed.find_first_of("\"<");
    if (open == std::string_view::npos || typed.find_first_of("\">", open + 1) != typed.npos) {
      return;
    }
    const size_t name = typed.find_last_of("\"</") + 1;
    const std::string_view rest = written_.text({offset, directive.range.end});
    result_.word = {begin + name, offset + std::min(rest.find_first_of("\">/"), rest.size())};
    result_.include = {std::string(typed.substr(open + 1, name - open - 1)), typed[open] == '<'};
  }

  void complete_directive(const Directive& directive) {
    const bool is_first_operand = before_ == written_[directive.hash].next;
    if (before_ == directive.hash) {
      offer_words({"define", "elif", "else", "endif", "error", "extension", "if", "ifdef", "ifndef",
                   "include", "line", "pragma", "undef", "version"});
    } else if (directive.name == "extension" && is_first_operand) {
      offer_extensions();
    } else if (directive.name == "extension" && written_.is(before_, TokenKind::Colon)) {
      offer_words({"enable", "require", "warn", "disable"});
    } else if (directive.name == "version" && written_.is(before_, TokenKind::Number)) {
      offer_words({"core", "compatibility", "es"});
    } else if (directive.tests_macros() || directive.name == "undef") {
      offer_macros();
      offer_extensions();
      offer("__VERSION__", NameKind::Macro);
      if (directive.name == "if" || directive.name == "elif") {
        offer_words({"defined"});
      }
    } else if (directive.name == "define" && !is_first_operand) {
      offer_macro_parameters(directive);
      complete_code();
    }
  }

  // The newest first.
  void offer_versions() {
    for (int number = glsl::kNever; number > 0; --number) {
      if (glsl::is_glsl_version(number) || glsl::is_essl_version(number)) {
        const bool needs_profile = glsl::is_essl_version(number) && number > 100;
        offer(format("{}{}", number, needs_profile ? " es" : ""), NameKind::Keyword);
      }
    }
  }

  void offer_macro_parameters(const Directive& directive) {
    for (TokenId token = directive.hash; token; token = written_[token].next) {
      for (const Mention& mention : mentions_at(shader_, file_, token)) {
        if (mention.entity.kind == Entity::Kind::MacroParameter) {
          offer(written_.text(token), NameKind::Parameter);
        }
      }
    }
  }

  void offer_extensions() {
    for (size_t index = 1; index < glsl::kExtensionCount; ++index) {
      if (const auto extension = static_cast<glsl::Ext>(index); language_.advertises(extension)) {
        offer(extension_name(extension), NameKind::Extension);
      }
    }
  }

  // After a type comes a name that is new, unless the type is only a variable in this language.
  bool follows_type() const {
    const std::optional<glsl::TypeKeyword> type =
        written_.is(before_, TokenKind::Identifier)
            ? glsl::find_type_keyword(written_.text(before_))
            : std::nullopt;
    const std::string_view gap = written_.text({written_[before_].end, result_.word.begin});
    return type && language_.has(type->availability) && gap.find('\n') == gap.npos;
  }

  void complete_code() {
    if (written_.is(before_, TokenKind::Dot)) {
      offer_fields(shader_.types()[type_before(shader_, file_, before_)]);
    } else if (written_.precedes_layout_name(before_)) {
      offer_layouts();
      offer_macros();
    } else if (!follows_type()) {
      offer_declared_names();
      offer_macros();
      offer_builtins();
      offer_keywords();
    }
  }

  void offer_fields(const glsl::Type& base) {
    uint32_t index = 0;
    for (const glsl::Member& member : shader_.types()[base.structure].members) {
      offer_entity(member.name, Entity::of(base.structure, index++));
    }
    if (base.is(glsl::TypeKind::Vector) && !base.has(glsl::Trait::LongVector)) {
      offer_swizzles(base.length.value);
    }
    if (base.is(glsl::TypeKind::Array) || base.is(glsl::TypeKind::Matrix) ||
        base.is(glsl::TypeKind::Vector) || base.is_cooperative()) {
      result_.items.push_back({"length", NameKind::Function, "int length()"});
    }
  }

  // There are over a thousand, so these are the runs, and what has been typed with one lane more.
  void offer_swizzles(uint32_t lanes) {
    constexpr size_t kLongestSwizzle = 4;
    const std::string typed(written_.text(result_.word));
    for (std::string_view letters : {"xyzw", "rgba", "stpq"}) {
      letters = letters.substr(0, lanes);
      for (size_t size = 1; size <= lanes; ++size) {
        for (size_t first = 0; first + size <= lanes; ++first) {
          offer(letters.substr(first, size), NameKind::Swizzle);
        }
      }
      if (typed.empty() || typed.size() > kLongestSwizzle ||
          typed.find_first_not_of(letters) != std::string::npos) {
        continue;
      }
      offer(typed, NameKind::Swizzle);
      for (const char letter : typed.size() < kLongestSwizzle ? letters : "") {
        offer(typed + letter, NameKind::Swizzle);
      }
    }
  }

  void offer_layouts() {
    const BuiltinManual manual;
    for (const glsl::LayoutRow& row : glsl::all_layout_rows()) {
      if (language_.has(row.availability) && !row.is_pedantic && is_new(row.name.view())) {
        result_.items.push_back({std::string(row.name.view()), NameKind::Layout, "",
                                 manual.layout_summary(row.name.view())});
      }
    }
  }

  void offer_declared_names() {
    for (const glsl::NameBinding& binding : visible_bindings(shader_, at_)) {
      // The name of a block is in scope, but nothing can use it.
      if (binding.entity.kind != Entity::Kind::Unknown) {
        offer_entity(binding.name, binding.entity);
      }
    }
  }

  void offer_macros() {
    for (const Id<glsl::IndexedMacro> macro : visible_macros(shader_, at_)) {
      offer_entity(shader_.index().macros[macro].name, Entity::of(macro));
    }
  }

  void offer_builtins() {
    const BuiltinManual manual;
    BuiltinSignatures signatures(language_, manual);
    for (const glsl::BuiltinRow row : glsl::all_builtin_functions()) {
      const glsl::BuiltinFunction& function = glsl::builtin_function(row);
      const std::string_view name = function.name.view();
      if (language_.has(function.availability) && is_new(name)) {
        const std::vector<BuiltinSignatures::Overload> overloads = signatures.of(name);
        result_.items.push_back({std::string(name), NameKind::Function,
                                 overloads.empty() ? "" : overloads[0].signature.text,
                                 manual.summary(name)});
      }
    }
    for (BuiltinValue& value : builtin_values(language_)) {
      if (language_.has(value.availability) && !value.needs_instance && is_new(value.name)) {
        result_.items.push_back({std::string(value.name),
                                 value.is_constant ? NameKind::Constant : NameKind::Variable,
                                 std::move(value.declaration), manual.summary(value.name)});
      }
    }
  }

  void offer_keywords() {
    for (const TypeWord& type : available_types(language_)) {
      offer(type.name, NameKind::Type);
    }
    for (const std::string_view keyword : glsl::available_keywords(language_)) {
      offer(keyword, NameKind::Keyword);
    }
    for (const glsl::QualifierWord& word : glsl::all_qualifier_words()) {
      if (language_.has(word.availability)) {
        offer(word.name.view(), NameKind::Keyword);
      }
    }
  }

  const AnalyzedShader& shader_;
  const glsl::Language& language_;
  const File& file_;
  const WrittenText& written_;
  // The start of the word, and the token before it.
  Location at_;
  TokenId before_;
  Completions result_;
  std::unordered_set<std::string> offered_;
};

}  // namespace
}  // namespace ide

Completions complete(const Analysis& analysis, Cursor cursor) {
  const ide::Subject subject(analysis, cursor);
  if (!subject) {
    return {};
  }
  return ide::Completer(*subject.shader, *subject.file, cursor.offset).complete(cursor.offset);
}

}  // namespace gliss
