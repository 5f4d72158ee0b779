// Collects the errors and warnings of one compilation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/diagnostic_name.h"
#include "base/format.h"
#include "base/location.h"
#include "base/platform.h"
#include "gliss/diagnostic.h"

namespace gliss {

class SourceMap;

// A change that would likely mend a fault, for an editor to offer.
struct Remedy {
  // Each comment says what `text` holds.
  enum class Kind : uint8_t {
    // What to write in place of the report's span.
    Replace,
    // The name of an extension.
    EnableExtension,
    // A qualifier for the declaration whose name is the report's span.
    AddQualifier,
  };

  Kind kind = Kind::Replace;
  std::string text;
};

// A diagnostic whose place has not yet been turned into a file, line and column.
struct Report {
  struct Note {
    Span span;
    std::string message;
    // Null if it is the report's own.
    const SourceMap* sources = nullptr;
  };

  Severity severity = Severity::Error;
  DiagnosticName name;
  Span span;
  std::string message;
  std::vector<Note> notes;
  // What the spans refer to, where a call has several stages and so several maps.
  const SourceMap* sources = nullptr;
  std::vector<Remedy> remedies;

  // Does nothing if `text` is empty.
  Report& remedy(Remedy::Kind kind, std::string_view text);

  // A note with an empty span is advice about the report's own place.
  template <typename... Args>
  Report& note(Span where, FormatString<Args...> pattern, const Args&... args) {
    notes.push_back({where, gliss::format(pattern, args...)});
    return *this;
  }

  // A note about a place in another stage.
  template <typename... Args>
  Report& note_in(const SourceMap* map, Span where, FormatString<Args...> pattern,
                  const Args&... args) {
    notes.push_back({where, gliss::format(pattern, args...), map});
    return *this;
  }
};

// Thrown to abandon a compilation once the reason has been reported. The driver catches it.
struct CompilationAbandoned {};

class Diagnostics {
 public:
  static constexpr size_t kMaxErrors = 200;
  static constexpr size_t kMaxWarnings = 1000;

  Diagnostics() = default;
  explicit Diagnostics(bool is_pedantic) : is_pedantic_(is_pedantic) {}

  // Says which stage's text the spans of the reports that follow refer to.
  Diagnostics& about(const SourceMap* sources) {
    sources_ = sources;
    return *this;
  }

  // For text that is read a second time, and has had its warnings.
  void mute_warnings(bool is_muted) { is_muted_ = is_muted; }

  // The returned reference lasts until the next report.
  template <typename... Args>
  Report& error(Span span, DiagnosticName name, FormatString<Args...> pattern,
                const Args&... args) {
    return add(Severity::Error, span, name, pattern, fmt::make_format_args(args...));
  }

  template <typename... Args>
  Report& warning(Span span, DiagnosticName name, FormatString<Args...> pattern,
                  const Args&... args) {
    return add(Severity::Warning, span, name, pattern, fmt::make_format_args(args...));
  }

  // For what the specification forbids and gliss compiles all the same: a warning under
  // -Wpedantic, and otherwise nothing.
  template <typename... Args>
  Report& pedantic(Span span, DiagnosticName name, FormatString<Args...> pattern,
                   const Args&... args) {
    return is_pedantic_ ? warning(span, name, pattern, args...) : discard();
  }

  // For an error after which nothing useful can be said, such as a passed limit.
  template <typename... Args>
  [[noreturn]] void fatal(Span span, DiagnosticName name, FormatString<Args...> pattern,
                          const Args&... args) {
    error(span, name, pattern, args...);
    throw CompilationAbandoned{};
  }

  // There must be one.
  Report& latest() { return reports_.back(); }

  // To add notes to a report once more is known.
  Report& report_at(size_t index) { return reports_[index]; }

  size_t error_count() const { return error_count_; }
  bool has_errors() const { return error_count_ != 0; }
  const std::vector<Report>& reports() const { return reports_; }

 private:
  GLISS_COLD Report& add(Severity severity, Span span, DiagnosticName name,
                         fmt::string_view pattern, fmt::format_args args);
  // A report that takes notes and is never shown.
  Report& discard();

  std::vector<Report> reports_;
  Report discarded_;
  size_t error_count_ = 0;
  const SourceMap* sources_ = nullptr;
  bool is_muted_ = false;
  bool is_pedantic_ = false;
};

}  // namespace gliss
