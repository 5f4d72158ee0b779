#include "cli/reporter.h"

#include <cstdlib>

#include "cli/files.h"
#include "cli/json.h"
#include "gliss/render.h"

namespace gliss::cli {
namespace {

// Honours NO_COLOR and TERM=dumb.
bool environment_allows_color() {
  const char* no_color = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return (no_color == nullptr || *no_color == '\0') && terminal != nullptr &&
         std::string_view(terminal) != "dumb";
}

RenderStyle style_for(const Reporter& reporter) {
  if (reporter.color == ColorMode::Always) {
    return RenderStyle::ColoredExcerpts;
  }
  if (!error_stream_is_terminal()) {
    return reporter.format == DiagnosticFormat::Glslc ? RenderStyle::OneLine
                                                      : RenderStyle::Excerpts;
  }
  const bool is_colored = reporter.color == ColorMode::Auto && environment_allows_color();
  return is_colored ? RenderStyle::ColoredExcerpts : RenderStyle::Excerpts;
}

}  // namespace

std::string Reporter::describe(std::span<const Diagnostic> diagnostics) const {
  if (diagnostics.empty()) {
    return "";
  }
  return format == DiagnosticFormat::Json ? diagnostics_as_json(diagnostics)
                                          : render(diagnostics, style_for(*this));
}

Diagnostic Reporter::own_error(std::string message) const {
  return {.range = {.file = format == DiagnosticFormat::Json ? "" : std::string(program)},
          .message = std::move(message)};
}

std::string Reporter::describe_error(std::string message) const {
  const Diagnostic error = own_error(std::move(message));
  return describe({&error, 1});
}

std::string Reporter::describe_note(std::string message) const {
  Diagnostic note = own_error(std::move(message));
  note.severity = Severity::Note;
  return describe({&note, 1});
}

}  // namespace gliss::cli
