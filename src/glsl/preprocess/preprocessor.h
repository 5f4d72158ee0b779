// Turns source text into the tokens of one translation unit.
//
// The parser pulls tokens one at a time, so `#extension` and `#pragma` change the Language exactly
// where they stand. Mistakes go to the Diagnostics; any function here, the constructor included,
// may throw CompilationAbandoned.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "gliss/options.h"
#include "glsl/preprocess/context.h"
#include "glsl/preprocess/expander.h"
#include "glsl/preprocess/lexer.h"
#include "glsl/preprocess/macro_table.h"
#include "glsl/preprocess/token.h"

namespace gliss::glsl {

// Where `#line N` numbers the next line, and not the directive's own.
inline constexpr Availability kLineNumbersNextLine = since(330, 100);

// A `#extension` or `#pragma`, which must outlive preprocessing.
struct KeptDirective {
  Location location;
  std::string text;
};

class Preprocessor final : private TokenSource {
 public:
  // Settles the language's version. All arguments must outlive the preprocessor, and the name and
  // text also `sources` and `names`, which point into them. The files that were included are those
  // of `sources` whose kind is SourceKind::Included.
  Preprocessor(SourceMap& sources, Names& names, Diagnostics& diagnostics, Language& language,
               const CompileOptions& options, std::string_view name, std::string_view text,
               Index* index = nullptr);
  Preprocessor(const Preprocessor&) = delete;
  Preprocessor& operator=(const Preprocessor&) = delete;

  // Gives EndOfInput for ever once the text is used up.
  Token next() {
    Token token;
    give(token);
    return token;
  }
  // The same in place, which spares the parser a copy of each token.
  void give(Token& token) {
    if (expander_.is_idle()) {
      read_into(token);
    } else {
      token = expander_.next_unexpanded();
    }
    if (token.kind == TokenKind::Identifier && macros_.find(token.name)) {
      token = expander_.expand(token);
    }
    given_.add(token.kind);
  }

  // From now on, appends to `directives` those that the output of -E must repeat.
  void keep_directives(std::vector<KeptDirective>& directives) { kept_ = &directives; }

  const PreprocessContext& context() const { return context_; }
  // Where the macro of that name is defined by now; empty if there is none.
  Span macro_definition(Name name) { return macros_[macros_.find(name)].name_span; }
  FileId main_file() const { return files_.front().id; }
  // Whether the source or the options named the version, and not the dialect's default.
  bool has_stated_version() const { return has_stated_version_; }
  // What the first `#pragma shader_stage` so far has said.
  std::optional<Stage> pragma_stage() const { return pragma_stage_; }

 private:
  enum class Directive : uint8_t {
    Unknown,
    Define,
    Undef,
    If,
    Ifdef,
    Ifndef,
    Elif,
    Else,
    Endif,
    Include,
    Line,
    Pragma,
    Extension,
    Error,
    Version,
  };

  struct OpenFile {
    FileId id;
    // Where the file that this one interrupted goes on.
    std::optional<Lexer> resume;
    // How many conditionals were open when the file began.
    size_t outer_conditionals = 0;
    Location first_token;
  };

  // What is known of a file from an earlier `#include`.
  struct KnownFile {
    FileId id;
    // While this macro is defined, the file has no effect.
    Name guard;
    bool is_once = false;
  };

  struct Conditional {
    Span opener;
    // The macro of an `#ifndef` or `#if !defined` that opens its file and has no other branch so
    // far.
    Name guard;
    bool was_taken = false;
    bool has_else = false;
  };

  void read_into(Token& token) {
    lexer_.read(token);
    if (token.kind == TokenKind::Hash || token.kind == TokenKind::EndOfInput) [[unlikely]] {
      token = read_past_directives(token);
    }
  }
  Token read() override {
    Token token;
    read_into(token);
    return token;
  }

  // preprocessor.cpp
  Token read_past_directives(Token token);
  Directive directive_named(const Token& name) const;
  void run_directive(const Token& hash);
  void end_directive();
  void expect_end_of_line(const Token& directive, const Token& found);
  std::optional<Token> read_macro_name(const Token& directive);
  std::span<const Token> read_line();
  void keep(const Token& directive, std::span<const Token> arguments);
  MacroSource macro_source() const {
    return files_.back().id == option_macros_ ? MacroSource::Options : MacroSource::Shader;
  }
  void on_define(const Token& directive);
  void on_undef(const Token& directive);
  void on_extension(const Token& directive);
  void on_pragma(const Token& directive);
  void on_line(const Token& directive);
  void on_error(const Token& directive);
  void set_pragma_stage(Stage stage, Span span);
  bool require_google_extension(Ext extension, Span span, std::string_view what);

  // conditionals.cpp
  void on_if(const Token& hash, const Token& directive, Directive kind);
  void on_branch(const Token& directive, Directive kind);
  void on_endif(const Token& directive);
  bool has_open_conditional(const Token& directive);
  bool test(const Token& directive, Directive kind, Name& tested_macro);
  bool start_branch(const Token& directive, Directive kind);
  void skip_groups();
  void index_skipped_group(Location begin, Location end) const;
  void close_conditionals();

  // files.cpp
  Lexer open_main_file(std::string_view name, std::string_view text);
  void mark_later_strings(std::string_view text, Location start);
  void open_option_texts();
  void open_forced_includes();
  void open_file(FileId id, Location included_from);
  Lexer begin_reading(FileId id, Location included_from);
  bool close_file();
  void on_include(const Token& directive);
  std::optional<IncludeRequest> read_include_name(const Token& directive, Span& span);
  // Gives the file, even if its guard keeps it from being read again.
  FileId include(IncludeResult result, Span span);
  KnownFile& known_file(std::string_view resolved_name);
  KnownFile& current_file();

  PreprocessContext context_;
  const CompileOptions& options_;
  MacroTable macros_;
  Expander expander_;
  std::vector<OpenFile> files_;
  Lexer lexer_;
  std::vector<Conditional> conditionals_;
  NameMap<KnownFile> known_files_;
  std::vector<Token> line_;
  std::vector<KeptDirective>* kept_ = nullptr;
  FileId option_macros_;
  FileId option_includes_;
  // The only one on which the host expects its includer to be called.
  std::thread::id callers_thread_ = std::this_thread::get_id();
  std::optional<Stage> pragma_stage_;
  size_t repeated_includes_ = 0;
  TokenTally given_;
  bool has_stated_version_ = false;
};

// The rest of the preprocessor's tokens as text that compiles to the same module (-E).
std::string print_preprocessed(Preprocessor& preprocessor);

// The stage that `#pragma shader_stage` names. Costs next to nothing for a source without one.
// Reports nothing: the compilation that follows finds the same mistakes.
std::optional<Stage> find_stage_pragma(const CompileOptions& options, std::string_view name,
                                       std::string_view text);

}  // namespace gliss::glsl
