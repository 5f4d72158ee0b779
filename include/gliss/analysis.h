// What an editor asks about a shader, which may be half typed. Analyze the text after each edit,
// then put any number of questions to the result:
//
//   const Analysis analysis = analyze({"a.frag", text}, options);
//   const std::optional<Hover> about = hover(analysis, {"a.frag", offset});
//
// A file is named as in the Source, or by the includer's resolved name. Offsets count bytes from
// the start of the file's text, and `#line` changes nothing. A question about a file that the
// shader does not read, or a place past its end, has an empty answer.
//
// An Analysis is cheap to copy, but it and its copies belong to one thread at a time. Nothing here
// throws, except for std::bad_alloc.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gliss/compile.h"
#include "gliss/export.h"

namespace gliss {

namespace ide {
class AnalyzedShader;
}  // namespace ide

/// The place before one byte of a file.
struct Cursor {
  std::string_view file;
  std::size_t offset = 0;
};

/// From `begin` up to but not including `end`.
struct ByteRange {
  std::size_t begin = 0;
  std::size_t end = 0;

  friend bool operator==(ByteRange, ByteRange) = default;
};

struct FileRange {
  std::string file;
  ByteRange bytes;

  friend bool operator==(const FileRange&, const FileRange&) = default;
};

struct TextEdit {
  FileRange range;
  std::string text;
};

/// An edit that would likely mend a problem.
struct QuickFix {
  std::string title;
  TextEdit edit;
};

/// A Diagnostic, by offsets.
struct Problem {
  struct Note {
    FileRange range;
    std::string message;
  };

  Severity severity = Severity::Error;
  /// As in Diagnostic.
  std::string name;
  std::string message;
  FileRange range;
  std::vector<Note> notes;
  /// The `#include` lines that lead to `range`, from the innermost to the one in the main file.
  std::vector<FileRange> included_from;
  std::vector<QuickFix> fixes;
};

struct Analysis {
  /// What `syntax_only` reports. A missing include ends these, but not the analysis.
  std::vector<Problem> problems;
  /// The main file, and then each included one.
  std::vector<std::string> files;
  /// Absent if neither the options nor the source gave one. Every answer is then empty.
  std::optional<Stage> stage;
  std::shared_ptr<const ide::AnalyzedShader> state;
};

/// The result has its own copy of the texts and options, and the includer is asked only during this
/// call.
GLISS_API Analysis analyze(const Source& source, const CompileOptions& options = {});

/// The text that offsets in `file` refer to. It lasts as long as the analysis.
GLISS_API std::string_view analyzed_text(const Analysis& analysis, std::string_view file);

enum class NameKind : std::uint8_t {
  Variable,
  Parameter,
  Constant,
  Member,
  Swizzle,
  Function,
  Struct,
  Block,
  Macro,
  /// A keyword that names a type.
  Type,
  Keyword,
  Layout,
  Extension,
};

struct Completion {
  std::string name;
  NameKind kind = NameKind::Variable;
  /// Its type or signature, in GLSL.
  std::string detail;
  /// Plain text.
  std::string documentation;
};

/// An `#include` whose name is being typed. Only the caller knows which files there are.
struct IncludeCompletion {
  /// What has been typed up to the last `/`.
  std::string folder;
  bool angled = false;
};

struct Completions {
  /// The word that an item replaces.
  ByteRange word;
  /// All that may stand there, whatever the word starts with. The nearest declarations come first.
  std::vector<Completion> items;
  std::optional<IncludeCompletion> include;
};

GLISS_API Completions complete(const Analysis& analysis, Cursor cursor);

struct CallSignature {
  std::string text;
  /// Where each stands in `text`.
  std::vector<ByteRange> parameters;
  std::string documentation;
};

struct SignatureHelp {
  std::vector<CallSignature> signatures;
  std::size_t active_signature = 0;
  std::size_t active_parameter = 0;
};

/// For the innermost call of a function, a constructor or a macro around the cursor.
GLISS_API std::optional<SignatureHelp> signature_help(const Analysis& analysis, Cursor cursor);

struct Hover {
  ByteRange word;
  /// In GLSL: the declaration with a constant's value, a macro's definition, or the overloads.
  std::string declaration;
  /// In GLSL: what this use of a macro becomes.
  std::string expansion;
  /// Plain text, a sentence each: a member's offset and size, what a built-in needs, and the like.
  std::vector<std::string> facts;
  /// Plain text: the declaration's comment, or what a built-in does.
  std::string documentation;
};

GLISS_API std::optional<Hover> hover(const Analysis& analysis, Cursor cursor);

/// Where the name is declared; for a function with a body, where that is. There are several places
/// if a macro's body means something else in each use. For an `#include`, the start of its file.
GLISS_API std::vector<FileRange> find_definitions(const Analysis& analysis, Cursor cursor);

struct Reference {
  FileRange range;
  bool declares = false;
};

/// Every place that names what the cursor does, in order. Give all the shaders that read the files
/// in question: what one of them takes for the same thing is the same thing.
GLISS_API std::vector<Reference> find_references(std::span<const Analysis> shaders, Cursor cursor);

struct RenameResult {
  /// The name under the cursor.
  ByteRange word;
  /// In order, and empty after a refusal.
  std::vector<TextEdit> edits;
  /// If not empty, why it cannot be done.
  std::string refusal;
};

/// Refuses if no new name would do, as for a built-in. It gives no edits.
GLISS_API RenameResult prepare_rename(const Analysis& analysis, Cursor cursor);

/// Each shader is analyzed again with the edits, and the rename is refused unless every name still
/// means what it did. In groups that no shader reads, names are matched by scope and spelling.
GLISS_API RenameResult rename(std::span<const Analysis> shaders, Cursor cursor,
                              std::string_view new_name);

struct OutlineEntry {
  std::string name;
  NameKind kind = NameKind::Variable;
  std::string detail;
  ByteRange whole;
  ByteRange name_range;
  /// Of a struct or a block.
  std::vector<OutlineEntry> members;
};

/// The file's global declarations and macros, in order.
GLISS_API std::vector<OutlineEntry> outline(const Analysis& analysis, std::string_view file);

struct ClassifiedName {
  ByteRange range;
  NameKind kind = NameKind::Variable;
  bool declares = false;
  bool is_read_only = false;
  bool is_builtin = false;
};

/// What each name in the file is, in order, for coloring. Keywords are left out.
GLISS_API std::vector<ClassifiedName> classify_names(const Analysis& analysis,
                                                     std::string_view file);

/// The lines that `#if` and the directives like it rule out, in order.
GLISS_API std::vector<ByteRange> inactive_ranges(const Analysis& analysis, std::string_view file);

enum class FoldKind : std::uint8_t { Braces, Comment, Conditional };

struct Fold {
  /// The lines that it touches, but for the first, can be hidden.
  ByteRange range;
  FoldKind kind = FoldKind::Braces;
};

GLISS_API std::vector<Fold> folds(const Analysis& analysis, std::string_view file);

enum class HintKind : std::uint8_t { ParameterName, MemberOffset };

/// Text that an editor shows in the line, though it is not in the file.
struct InlayHint {
  std::size_t offset = 0;
  HintKind kind = HintKind::ParameterName;
  std::string text;
};

/// In order.
GLISS_API std::vector<InlayHint> inlay_hints(const Analysis& analysis, std::string_view file);

}  // namespace gliss
