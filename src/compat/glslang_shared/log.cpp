#include "compat/glslang_shared/log.h"

#include <filesystem>
#include <system_error>

#include "base/format.h"
#include "base/printable.h"
#include "glslang/Include/glslang_c_shader_types.h"

namespace gliss::compat {
namespace {

std::string file_of(const SourceRange& range, const LogStyle& style) {
  return range.file == style.numbered_file || range.file.empty() ? "0" : printable(range.file);
}

std::string place_of(const SourceRange& range, const LogStyle& style) {
  std::string place = file_of(range, style);
  if (range.column > 0) {
    place += gliss::format(":{}", range.line);
  }
  if (range.column > 0 && style.shows_columns) {
    place += gliss::format(":{}", range.column);
  }
  return place;
}

// Tools take the word before any `NAME:LINE:` for a severity, so a note has another shape.
std::string note_line(const Note& note, const LogStyle& style) {
  const std::string message = printable(note.message);
  return note.range.column == 0 ? gliss::format("  note - {}\n", message)
                                : gliss::format("  note - {} ({}, line {})\n", message,
                                                file_of(note.range, style), note.range.line);
}

// A string's number and a name such as `<preamble>` are no paths.
void make_absolute(std::string& file) {
  std::error_code error;
  if (file.find_first_not_of("0123456789") != std::string::npos && !file.starts_with('<')) {
    const std::filesystem::path path = std::filesystem::absolute(file, error);
    file = error ? file : path.generic_string();
  }
}

}  // namespace

std::string glslang_log(std::span<const Diagnostic> diagnostics, const LogStyle& style) {
  std::string log;
  for (const Diagnostic& diagnostic : diagnostics) {
    log += gliss::format("{}: {}: '{}' : {}\n",
                         diagnostic.severity == Severity::Error ? "ERROR" : "WARNING",
                         place_of(diagnostic.range, style), token_of(diagnostic.range),
                         printable(diagnostic.message));
    for (const Note& note : diagnostic.notes) {
      log += note_line(note, style);
    }
  }
  return log;
}

std::string library_log(std::vector<Diagnostic> diagnostics, int messages) {
  if ((messages & GLSLANG_MSG_ABSOLUTE_PATH) != 0) {
    make_paths_absolute(diagnostics);
  }
  return glslang_log(diagnostics,
                     {.shows_columns = (messages & GLSLANG_MSG_DISPLAY_ERROR_COLUMN) != 0});
}

void make_paths_absolute(std::span<Diagnostic> diagnostics) {
  for (Diagnostic& diagnostic : diagnostics) {
    make_absolute(diagnostic.range.file);
    for (Note& note : diagnostic.notes) {
      make_absolute(note.range.file);
    }
  }
}

std::string error_line(std::string_view message) { return gliss::format("ERROR: {}\n", message); }

}  // namespace gliss::compat
