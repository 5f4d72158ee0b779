// A document's problems, and the quick fixes for them.

#include <algorithm>
#include <optional>

#include "base/format.h"
#include "cli/lsp/paths.h"
#include "cli/lsp/requests.h"

namespace gliss::cli::lsp {
namespace {

constexpr int kErrorSeverity = 1;
constexpr int kWarningSeverity = 2;
constexpr int kUnnecessary = 1;

// An error in an included file shows on the `#include` that leads to it. A warning there is left
// for whoever opens that file.
std::optional<FileRange> place_in(const Analysis& analysis, const Problem& problem,
                                  const std::string& name) {
  if (problem.range.file == name) {
    return problem.range;
  }
  if (problem.severity != Severity::Error) {
    return std::nullopt;
  }
  const auto include = std::ranges::find(problem.included_from, name, &FileRange::file);
  if (include != problem.included_from.end()) {
    return *include;
  }
  // No line leads to a file that a flag includes.
  return name == analysis.files[0] ? std::optional(FileRange{name}) : std::nullopt;
}

Json diagnostic_for(const Request& request, const Problem& problem, const FileRange& shown,
                    Places& places) {
  // An editor shows the name by itself.
  std::string message =
      problem.message.substr(0, problem.message.rfind(format(" [-W{}]", problem.name)));
  Json related = Json::array();
  const auto relate = [&](const FileRange& range, const std::string& text) {
    related.push_back({{"location", places.location(range)}, {"message", text}});
  };
  if (shown != problem.range) {
    const size_t line = places.range(problem.range)["start"]["line"].get<size_t>() + 1;
    message = format("in {}:{}: {}", file_name_of(problem.range.file), line, message);
    relate(problem.range, "the error is here");
  }
  for (const Problem::Note& note : problem.notes) {
    if (note.range != problem.range && request.client.takes_related_information) {
      relate(note.range, note.message);
    } else {
      message += "\nnote: " + note.message;
    }
  }
  Json diagnostic = {
      {"range", places.range(shown)},
      {"severity", problem.severity == Severity::Error ? kErrorSeverity : kWarningSeverity},
      {"code", problem.name},
      {"source", "gliss"},
      {"message", message}};
  if (!related.empty() && request.client.takes_related_information) {
    diagnostic["relatedInformation"] = std::move(related);
  }
  if (problem.name.starts_with("unused-") && request.client.takes_diagnostic_tags) {
    diagnostic["tags"] = Json::array({kUnnecessary});
  }
  return diagnostic;
}

bool wants_quick_fixes(const Json& params) {
  const Json& kinds = member_at(params, "/context/only");
  return !kinds.is_array() || std::ranges::any_of(kinds, [](const Json& kind) {
    return kind == "quickfix" || kind == "";
  });
}

}  // namespace

Json diagnostics_of(const Request& request, const std::string& name) {
  const Analysis analysis = request.workspace.view_of(name).analysis;
  Places places(request, {&analysis, 1});
  Json diagnostics = Json::array();
  for (const Problem& problem : analysis.problems) {
    if (const std::optional<FileRange> shown = place_in(analysis, problem, name)) {
      diagnostics.push_back(diagnostic_for(request, problem, *shown, places));
    }
  }
  return diagnostics;
}

// For the problems on the lines of the range, since some editors give only the cursor.
Json answer_code_actions(const Request& request) {
  const Asked asked(request);
  const ByteRange range = asked.lines.bytes_of(request.params.at("range"));
  const size_t begin = asked.lines.start_of_line(asked.lines.line_position(range.begin).line);
  const size_t end = asked.lines.end_of_line(asked.lines.line_position(range.end).line);
  Places places(request, {&asked.view.analysis, 1});
  Json actions = Json::array();
  for (const Problem& problem : asked.view.analysis.problems) {
    const std::optional<FileRange> shown = place_in(asked.view.analysis, problem, asked.name);
    if (!shown || shown->bytes.end < begin || shown->bytes.begin > end ||
        !wants_quick_fixes(request.params)) {
      continue;
    }
    for (const QuickFix& fix : problem.fixes) {
      actions.push_back(
          {{"title", fix.title},
           {"kind", "quickfix"},
           {"diagnostics", Json::array({diagnostic_for(request, problem, *shown, places)})},
           {"isPreferred", &fix == &problem.fixes.front()},
           {"edit", places.workspace_edit({&fix.edit, 1})}});
    }
  }
  return actions;
}

}  // namespace gliss::cli::lsp
