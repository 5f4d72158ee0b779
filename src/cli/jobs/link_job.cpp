#include "cli/jobs/link_job.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "cli/text_flags.h"
#include "cli/text_outputs.h"
#include "gliss/names.h"

namespace gliss::cli {
namespace {

std::optional<Stage> named_stage(const Input& input) {
  return input.stage ? input.stage : stage_of_path(input.path);
}

// The first file of the stage, as far as flags and names tell.
std::string stage_source_name(std::span<const Input> inputs, Stage stage) {
  const auto input = std::ranges::find(inputs, stage, named_stage);
  return input != inputs.end()
             ? std::string(input->name())
             : gliss::format("{}.{}", inputs.front().name(), stage_extension(stage));
}

// Named as within the folder.
void add_stage_files(const LinkedStage& stage, std::vector<OutputFile>& files) {
  const std::string stem(stage_extension(stage.stage));
  files.push_back({stem + ".spv", std::string(bytes_of(stage.words))});
  files.push_back({stem + ".json", to_json(stage.reflection)});
}

void add_stage_files(const TextStage& stage, std::vector<OutputFile>& files) {
  const std::string stem(stage_extension(stage.stage));
  files.push_back({stem + std::string(text_extension(stage.mapping.language)), stage.text});
  files.push_back({stem + ".json", to_json(stage)});
}

}  // namespace

LinkJob::LinkJob(std::shared_ptr<const CompileCommand> shared_command, LinkOptions options)
    : VariedJob(std::move(shared_command)), options_(std::move(options)) {
  if (command().action != Action::Check) {
    check_has_each_macro(variants(), command().output);
  }
  if (const DependencyOptions& rule = command().dependencies; rule.write_file) {
    depfile_ = rule.file.empty() ? path_from(command().output, "program.d") : rule.file;
  }
}

std::vector<JobSource> LinkJob::sources(size_t part) const {
  std::vector<JobSource> list;
  for (const Input& input : command().inputs) {
    list.push_back(source_for(input, part));
  }
  return list;
}

// A pragma can give a file its stage, so the folder stands for the files in it. Two programs
// must not share it anyway.
std::vector<std::string> LinkJob::outputs() const {
  std::vector<std::string> paths;
  if (command().action != Action::Check) {
    list_paths(path_from(command().output, "program.json"), paths);
  }
  list_paths(depfile_, paths);
  return paths;
}

void LinkJob::compile(size_t part, Goal goal, FileCache& files, Compilation& result) const {
  const std::shared_ptr<const CompileCommand> varied = command_for(part);
  if (goal == Goal::Reflection) {
    check_fits_c_header(*varied);
  }
  std::vector<LinkInput> inputs;
  for (const Input& input : varied->inputs) {
    const FileContents& file = read_input(input, files, varied->search.working_folder);
    inputs.push_back({{input.name(), file.text}, input.stage});
    if (input.path != "-") {
      result.dependencies.push_back(input.path);
    }
  }
  FileIncluder includer(varied->search, files);
  CompileOptions options = varied->options;
  options.includer = &includer;
  if (varied->emits_text) {
    TextOptions text = varied->text;
    text.reflect = true;
    deliver(link_to_text(inputs, options, options_, text), part, goal, result);
  } else {
    deliver(link(inputs, options, options_), part, goal, result);
  }
}

template <typename Linked>
void LinkJob::deliver(Linked linked, size_t variant, Goal goal, Compilation& result) const {
  result.diagnostics = std::move(linked.diagnostics);
  std::ranges::move(linked.included_files, std::back_inserter(result.dependencies));
  if (!result.succeeded() || command().action == Action::Check) {
    return;
  }
  if (goal == Goal::Outputs) {
    add_files(linked, variant, result);
    return;
  }
  for (auto& stage : linked.stages) {
    result.shaders.push_back({stage_source_name(command().inputs, stage.stage),
                              variants().label(variant), std::move(stage.reflection)});
  }
}

template <typename Linked>
void LinkJob::add_files(const Linked& linked, size_t variant, Compilation& result) const {
  for (const auto& stage : linked.stages) {
    add_stage_files(stage, result.files);
  }
  if (linked.program) {
    result.files.push_back({"program.json", to_json(*linked.program)});
  }
  if (!depfile_.empty()) {
    result.depfile = {path_for(depfile_, variant)};
  }
  for (OutputFile& file : result.files) {
    const std::string pattern = path_from(command().output, file.path);
    file.path = path_for(pattern, variant);
    if (result.depfile) {
      result.depfile->targets.push_back(depfile_for(depfile_, pattern, variant).targets.front());
    }
  }
}

}  // namespace gliss::cli
