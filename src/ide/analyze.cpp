// Runs the front end with an index, and gives its reports by offsets.

#include "ide/analyze.h"

#include <string>
#include <utility>

#include "ide/analyzed_shader.h"
#include "ide/quick_fixes.h"

namespace gliss {
namespace ide {
namespace {

// What has no place in a file is shown at the start of the main one.
FileRange shown_range(const AnalyzedShader& shader, Span span) {
  const Place place = shader.place_of(span);
  return place.file != nullptr ? place.to_range() : FileRange{shader.files()[0].name};
}

std::vector<FileRange> includes_leading_to(const AnalyzedShader& shader, Span span) {
  std::vector<FileRange> lines;
  Location location = shader.sources().in_file(span).begin;
  while (location && (location = shader.sources().file_offset(location).included_from)) {
    Span name = {location, location};
    for (const glsl::IndexedInclude& include : shader.index().includes) {
      name = include.span.begin == location ? include.span : name;
    }
    lines.push_back(shown_range(shader, name));
  }
  return lines;
}

Problem problem_of(const AnalyzedShader& shader, const Report& report) {
  Problem problem = {
      .severity = shader.options().warnings.as_errors ? Severity::Error : report.severity,
      .name = report.name.text,
      .message = report.message,
      .range = shown_range(shader, report.span),
      .included_from = includes_leading_to(shader, report.span),
      .fixes = quick_fixes(shader, report)};
  if (SourceMap::is_in_macro(report.span.begin)) {
    const Location written = shader.sources().spelling_of(report.span.begin);
    problem.notes.push_back({shown_range(shader, {written, written}), "in this macro"});
  }
  for (const Report::Note& note : report.notes) {
    problem.notes.push_back(
        {note.span.begin ? shown_range(shader, note.span) : problem.range, note.message});
  }
  return problem;
}

std::vector<Problem> problems_of(const AnalyzedShader& shader, std::span<const Report> reports) {
  std::vector<Problem> problems;
  // Without a file's declarations, nearly every later line would be blamed.
  bool lacks_include = false;
  for (const Report& report : reports) {
    const bool is_include = std::string_view(report.name.text) == "include-failed";
    const bool is_hidden =
        report.severity == Severity::Warning && shader.options().warnings.suppress;
    if (is_include || (!lacks_include && !is_hidden)) {
      problems.push_back(problem_of(shader, report));
    }
    lacks_include = lacks_include || is_include;
  }
  return problems;
}

// Without `stage`, the options and the source decide.
Analysis analyze_stage(const Source& source, const CompileOptions& options,
                       std::optional<Stage> stage) {
  Analysis analysis;
  driver::Session session(options.warnings);
  std::shared_ptr<AnalyzedShader> shader;
  Outcome outcome;
  session.run(source.name, outcome, [&] {
    stage =
        driver::require_stage(session, stage ? stage : driver::find_stage(source, options), source);
    shader = std::make_shared<AnalyzedShader>(source, options, *stage);
    shader->check(session, options.includer);
  });
  if (!shader) {
    analysis.files.emplace_back(source.name);
    for (const Diagnostic& each : outcome.diagnostics) {
      analysis.problems.push_back({each.severity, each.name, each.message, {analysis.files[0]}});
    }
    return analysis;
  }
  shader->finish();
  analysis.problems = problems_of(*shader, session.diagnostics.reports());
  for (const File& file : shader->files()) {
    analysis.files.push_back(file.name);
  }
  analysis.stage = stage;
  analysis.state = std::move(shader);
  return analysis;
}

std::string edited_text(const File& file, std::span<const TextEdit> edits) {
  std::string text;
  size_t copied = 0;
  for (const TextEdit& edit : edits) {
    if (edit.range.file == file.name) {
      text.append(file.text, copied, edit.range.bytes.begin - copied).append(edit.text);
      copied = edit.range.bytes.end;
    }
  }
  return text.append(file.text, copied);
}

}  // namespace

Analysis analyze_edited(const AnalyzedShader& shader, std::span<const TextEdit> edits) {
  std::vector<IncludeResult> includes = shader.includes();
  for (IncludeResult& include : includes) {
    if (include.found()) {
      include.text = edited_text(*shader.find_file(include.resolved_name), edits);
    }
  }
  ReplayedIncludes includer(std::move(includes));
  CompileOptions options = shader.options();
  options.includer = &includer;
  const File& main = shader.files()[0];
  return analyze_stage({main.name, edited_text(main, edits)}, options, shader.language().stage());
}

}  // namespace ide

Analysis analyze(const Source& source, const CompileOptions& options) {
  return ide::analyze_stage(source, options, std::nullopt);
}

std::string_view analyzed_text(const Analysis& analysis, std::string_view file) {
  const ide::Subject subject(analysis, file);
  return subject ? subject.file->text : std::string_view();
}

}  // namespace gliss
