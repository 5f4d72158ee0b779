#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gliss {

enum class Severity : std::uint8_t { Note, Warning, Error };

/// A range of source text, named as `#line` directives present it.
struct SourceRange {
  std::string file;
  /// Lines and columns count from 1, and columns count bytes. A column of 0 means the whole file.
  int line = 0;
  int column = 0;
  /// Just past the last byte.
  int end_line = 0;
  int end_column = 0;
  /// The line on which the range starts, without its line break.
  std::string line_text;
};

/// More about a diagnostic: an earlier declaration, a macro expansion, an include or a remedy.
struct Note {
  SourceRange range;
  std::string message;
};

struct Diagnostic {
  Severity severity = Severity::Error;
  SourceRange range;
  std::string message;
  std::vector<Note> notes;
  /// The rule that was broken, such as `undeclared-identifier`. Unlike the wording of `message`,
  /// it stays the same from release to release.
  std::string name;
};

/// What the results of all calls have in common.
struct Result {
  /// In the order found. Notes hang from the error or warning that they explain.
  std::vector<Diagnostic> diagnostics;

  bool succeeded() const {
    for (const Diagnostic& diagnostic : diagnostics) {
      if (diagnostic.severity == Severity::Error) {
        return false;
      }
    }
    return true;
  }
};

}  // namespace gliss
