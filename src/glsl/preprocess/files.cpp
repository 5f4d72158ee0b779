// The stack of texts being read: the main file, the texts that the options add, and `#include`.
#include <algorithm>
#include <string>
#include <utility>

#include "base/byte_order_mark.h"
#include "base/recursion.h"
#include "glsl/index/index.h"
#include "glsl/preprocess/preprocessor.h"

namespace gliss::glsl {
namespace {

constexpr size_t kMaxIncludeDepth = 256;
// Files that include each other twice over would otherwise take exponential time.
constexpr size_t kMaxRepeatedIncludes = 10'000;
constexpr size_t kMaxIncludeNameSize = 4096;

// Drops a byte order mark, and the terminator that some callers count into a C string's length.
std::string_view without_framing(std::string_view text) {
  text = without_byte_order_mark(text);
  return text.substr(0, text.find_last_not_of('\0') + 1);
}

// A zero byte may stand in a comment, but not this early in anything that is GLSL in UTF-8.
bool is_text(std::string_view text) {
  constexpr size_t kBytesExamined = 16;
  const std::string_view head = text.substr(0, kBytesExamined);
  return head.find('\0') >= std::min(head.find("//"), head.find("/*")) &&
         !text.starts_with("\xFF\xFE") && !text.starts_with("\xFE\xFF");
}

// No value can reach into the next line: the space keeps a final backslash from continuing it.
std::string directives_for(const std::vector<Macro>& macros) {
  std::string text;
  for (const Macro& macro : macros) {
    const auto line = static_cast<ptrdiff_t>(text.size());
    text.append(macro.value ? "#define " : "#undef ").append(macro.name).append(" ");
    if (macro.value) {
      text.append(*macro.value).append(" ");
    }
    std::replace_if(
        text.begin() + line, text.end(), [](char byte) { return byte == '\n' || byte == '\r'; },
        ' ');
    text += '\n';
  }
  return text;
}

}  // namespace

Lexer Preprocessor::begin_reading(FileId id, Location included_from) {
  const SourceFile& file = context_.sources.file(id);
  const Span blamed{included_from, included_from};
  if (!is_text(file.text)) {
    context_.diagnostics.fatal(
        blamed, "source-not-text"_diag,
        "'{}' is binary or in another encoding, such as UTF-16: save it as UTF-8", file.name);
  }
  const Location start = context_.sources.add_reading(id, included_from);
  // A location has 32 bits, and macro expansions take the upper half.
  if (!start) {
    context_.diagnostics.fatal(blamed, "source-too-large"_diag,
                               "the source text is larger than 2 GiB");
  }
  return {context_, file.text, start};
}

Lexer Preprocessor::open_main_file(std::string_view name, std::string_view text) {
  const FileId id = context_.sources.add_file({name, without_framing(text), SourceKind::Main});
  files_.push_back({.id = id});
  expander_.allow_for_source(text.size());
  const Lexer lexer = begin_reading(id, {});
  mark_later_strings(text, lexer.location());
  return lexer;
}

// GLSL 4.60 section 3.2: each source string has a number, and numbers its own lines.
void Preprocessor::mark_later_strings(std::string_view text, Location start) {
  SourceMap& sources = context_.sources;
  const std::string_view read = sources.file(files_[0].id).text;
  auto offset = static_cast<size_t>(read.data() - text.data());
  const size_t first = offset;
  uint32_t number = 0;
  for (const SourceString& string : options_.later_strings) {
    offset = std::clamp(string.offset, offset, first + read.size());
    const bool is_named = !string.name.empty();
    ++number;
    sources.add_string({{start.offset + static_cast<uint32_t>(offset - first)},
                        number,
                        sources.keep(is_named ? string.name : std::to_string(number)),
                        is_named});
  }
}

// The text that is opened last is read first.
void Preprocessor::open_option_texts() {
  SourceMap& sources = context_.sources;
  known_file(sources.file(files_[0].id).name).id = files_[0].id;
  if (!options_.forced_includes.empty()) {
    open_forced_includes();
  }
  if (!options_.preamble.empty()) {
    open_file(
        sources.add_file({"<preamble>", sources.keep(options_.preamble), SourceKind::Synthetic}),
        {});
  }
  if (!options_.macros.empty()) {
    option_macros_ = sources.add_file(
        {"<command line>", sources.keep(directives_for(options_.macros)), SourceKind::Synthetic});
    open_file(option_macros_, {});
  }
}

// As directives, so that guards, `#pragma once` and the limits hold as for any other include.
void Preprocessor::open_forced_includes() {
  std::string text;
  for (const std::string& name : options_.forced_includes) {
    if (name.find_first_of("\"\n\r") != std::string::npos) {
      context_.diagnostics.fatal({}, "include-failed"_diag,
                                 "cannot include '{}': its name has a quote or a line break",
                                 abbreviated(name));
    }
    text.append("#include \"").append(name).append("\"\n");
  }
  SourceMap& sources = context_.sources;
  option_includes_ =
      sources.add_file({"<command line>", sources.keep(std::move(text)), SourceKind::Synthetic});
  open_file(option_includes_, {});
}

void Preprocessor::open_file(FileId id, Location included_from) {
  const Lexer interrupted = std::exchange(lexer_, begin_reading(id, included_from));
  lexer_.follow_language();
  files_.push_back({id, interrupted, conditionals_.size(), lexer_.skip_to_token()});
}

// Returns false at the end of the main file.
bool Preprocessor::close_file() {
  close_conditionals();
  if (!files_.back().resume) {
    return false;
  }
  lexer_ = *files_.back().resume;
  lexer_.follow_language();
  files_.pop_back();
  return true;
}

Preprocessor::KnownFile& Preprocessor::known_file(std::string_view resolved_name) {
  return known_files_[context_.names.intern(resolved_name)];
}

// Since it was opened, it may have included another file of its name.
Preprocessor::KnownFile& Preprocessor::current_file() {
  const FileId id = files_.back().id;
  KnownFile& known = known_file(context_.sources.file(id).name);
  if (known.id != id) {
    known = {.id = id};
  }
  return known;
}

std::optional<IncludeRequest> Preprocessor::read_include_name(const Token& directive, Span& span) {
  const std::optional<Token> angled = lexer_.read_angled_name();
  const Token name = angled ? *angled : expander_.next();
  span = name.span;
  if (name.kind != TokenKind::String || !name.name) {
    context_.diagnostics.error(span, "directive-syntax"_diag,
                               "expected \"name\" or <name> after '#include', found {}",
                               quoted_text(name, context_.names));
    return std::nullopt;
  }
  if (context_.names[name.name].size() > kMaxIncludeNameSize) {
    context_.diagnostics.fatal(
        {span.begin, span.begin}, "token-too-long"_diag,
        "the name after '#include' is longer than the limit of {} characters", kMaxIncludeNameSize);
  }
  expect_end_of_line(directive, expander_.next());

  // The preamble counts as part of the main file.
  IncludeRequest request{
      .name = context_.names[name.name], .angled = angled.has_value(), .depth = 0};
  for (const OpenFile& open : files_) {
    const SourceFile& file = context_.sources.file(open.id);
    if (file.kind != SourceKind::Synthetic) {
      request.requester = file.name;
      ++request.depth;
    }
  }
  if (const StringStart* string = context_.sources.string_at(directive.span.begin)) {
    request.requester = string->is_named ? string->name : "";
  }
  if (files_.back().id == option_includes_) {
    request.requester = "";
  }
  return request;
}

// Without the file's declarations nearly every later line would be blamed, so a failure is fatal.
// An editor still wants to know those lines, and so with an index the reading goes on.
void Preprocessor::on_include(const Token& directive) {
  Diagnostics& diagnostics = context_.diagnostics;
  if (files_.back().id != option_includes_ &&
      !require_google_extension(Ext::GOOGLE_include_directive, directive.span, "'#include'")) {
    throw CompilationAbandoned{};
  }
  Span span;
  const std::optional<IncludeRequest> request = read_include_name(directive, span);
  if (!request) {
    return;
  }
  end_directive();
  const std::string_view name = request->name;
  if (files_.size() > kMaxIncludeDepth) {
    diagnostics.fatal(span, "includes-too-deep"_diag,
                      "'#include' is nested more than {} deep; does '{}' include itself?",
                      kMaxIncludeDepth, abbreviated(name));
  }
  // Deep in a shader the parser goes on in a thread of its own, where a host's callback may not
  // work.
  if (std::this_thread::get_id() != callers_thread_) {
    diagnostics.fatal(span, "include-in-deep-nesting"_diag,
                      "'#include' cannot stand in statements and expressions that nest {} deep",
                      Recursion::kLevelsPerStack);
  }
  IncludeResult result = options_.includer != nullptr
                             ? options_.includer->include(*request)
                             : IncludeResult{.error = "no includer was given"};
  FileId file;
  if (result.found()) {
    file = include(std::move(result), span);
  } else {
    diagnostics.error(span, "include-failed"_diag, "cannot include '{}': {}", abbreviated(name),
                      result.error.empty() ? "file not found" : result.error);
  }
  if (context_.index != nullptr) {
    context_.index->includes.push_back({span, file});
  } else if (!file) {
    throw CompilationAbandoned{};
  }
}

FileId Preprocessor::include(IncludeResult result, Span span) {
  SourceMap& sources = context_.sources;
  KnownFile& known = known_file(result.resolved_name);
  // Some includers give one name to several files, and the guard of one says nothing of another.
  const bool is_same = known.id && sources.file(known.id).text == without_framing(result.text);
  if (is_same && (known.is_once || (known.guard && macros_.find(known.guard)))) {
    return known.id;
  }
  if (known.id && ++repeated_includes_ > kMaxRepeatedIncludes) {
    context_.diagnostics.fatal(span, "too-many-includes"_diag,
                               "files are included again more than {} times", kMaxRepeatedIncludes);
  }
  if (!is_same) {
    expander_.allow_for_source(result.text.size());
    known = {.id = sources.add_file({sources.keep(std::move(result.resolved_name)),
                                     without_framing(sources.keep(std::move(result.text))),
                                     SourceKind::Included})};
  }
  open_file(known.id, sources.in_file(span).begin);
  return known.id;
}

}  // namespace gliss::glsl
