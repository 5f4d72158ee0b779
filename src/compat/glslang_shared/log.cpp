#include "compat/glslang_shared/log.h"

#include "base/format.h"
#include "base/printable.h"

namespace gliss::compat {
namespace {

std::string place_of(const SourceRange& range, const LogStyle& style) {
  const bool is_numbered = range.file == style.numbered_file || range.file.empty();
  std::string place = is_numbered ? "0" : printable(range.file);
  if (range.column > 0) {
    place += gliss::format(":{}", range.line);
  }
  if (range.column > 0 && style.shows_columns) {
    place += gliss::format(":{}", range.column);
  }
  return place;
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
      log += gliss::format("NOTE: {}: {}\n", place_of(note.range, style), printable(note.message));
    }
  }
  return log;
}

}  // namespace gliss::compat
