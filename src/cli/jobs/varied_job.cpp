#include "cli/jobs/varied_job.h"

#include <map>
#include <tuple>

#include "cli/text_outputs.h"
#include "gliss/names.h"

namespace gliss::cli {

std::vector<Diagnostic> VariedJob::gather_diagnostics(std::span<Compilation> parts) const {
  if (variants().empty()) {
    return Job::gather_diagnostics(parts);
  }
  std::vector<Diagnostic> diagnostics;
  std::vector<std::vector<size_t>> reporters;
  std::map<std::tuple<std::string, int, int, std::string>, size_t> positions;
  for (size_t variant = 0; variant < parts.size(); ++variant) {
    for (Diagnostic& diagnostic : parts[variant].diagnostics) {
      const SourceRange& range = diagnostic.range;
      const auto [entry, is_new] = positions.try_emplace(
          {range.file, range.line, range.column, diagnostic.message}, diagnostics.size());
      if (is_new) {
        diagnostics.push_back(std::move(diagnostic));
        reporters.emplace_back();
      }
      std::vector<size_t>& so_far = reporters[entry->second];
      if (so_far.empty() || so_far.back() != variant) {
        so_far.push_back(variant);
      }
    }
  }
  for (size_t index = 0; index < diagnostics.size(); ++index) {
    Diagnostic& diagnostic = diagnostics[index];
    diagnostic.notes.push_back(
        {{.file = diagnostic.range.file}, variants().describe(reporters[index])});
  }
  return diagnostics;
}

std::string VariedJob::output_name() const {
  return path_from(command_->search.working_folder, variants().without_macros(command_->output));
}

std::shared_ptr<const CompileCommand> VariedJob::command_for(size_t variant) const {
  if (variants().empty()) {
    return command_;
  }
  const auto varied = std::make_shared<CompileCommand>(*command_);
  variants().define(variant, varied->options.macros);
  return varied;
}

JobSource VariedJob::source_for(const Input& input, size_t variant) const {
  JobSource source{input.path, command_->options, command_->search, command_->wanted_warnings};
  source.options.stage = input.stage;
  source.options.fallback_stage = stage_of_path(input.path);
  variants().define(variant, source.options.macros);
  return source;
}

std::string VariedJob::path_for(std::string_view pattern, size_t variant) const {
  return path_from(command_->search.working_folder, variants().expand(pattern, variant));
}

void VariedJob::list_paths(std::string_view pattern, std::vector<std::string>& paths) const {
  if (!names_a_file(pattern)) {
    return;
  }
  // Variants that differ only in macros that the pattern lacks share a file. If others come to one
  // path, as 1 and 12 do with 11 and 2, it is listed twice, and so refused.
  const std::vector<VariedMacro>& macros = variants().macros();
  for (size_t variant = 0; variant < part_count(); ++variant) {
    const std::vector<size_t> chosen = variants().choices(variant);
    bool is_first = true;
    for (size_t index = 0; index < macros.size(); ++index) {
      is_first &= chosen[index] == 0 || macros[index].is_in(pattern);
    }
    if (is_first) {
      paths.push_back(path_for(pattern, variant));
    }
  }
}

Depfile VariedJob::depfile_for(std::string_view pattern, std::string_view output,
                               size_t variant) const {
  const std::string& target = command_->dependencies.target;
  return {path_for(pattern, variant),
          {target.empty() ? escape_for_make(variants().expand(output, variant))
                          : variants().expand(target, variant)}};
}

void check_has_each_macro(const Variants& variants, std::string_view pattern) {
  if (pattern.empty() || pattern == "/dev/null") {
    return;
  }
  for (const VariedMacro& macro : variants.macros()) {
    if (macro.values.size() > 1 && pattern == "-") {
      fail("each variant needs a file of its own: give '-o' a path with {{{}}} in it", macro.name);
    }
    if (macro.values.size() > 1 && !macro.is_in(pattern)) {
      fail("several variants would write '{}': put {{{}}} in that path", pattern, macro.name);
    }
  }
}

bool accept_outcome(const Input& input, Outcome& outcome, Compilation& result) {
  result.diagnostics = std::move(outcome.diagnostics);
  result.dependencies = std::move(outcome.included_files);
  if (input.path != "-") {
    result.dependencies.insert(result.dependencies.begin(), input.path);
  }
  return result.succeeded();
}

}  // namespace gliss::cli
