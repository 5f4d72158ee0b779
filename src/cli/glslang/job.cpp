#include "cli/glslang/job.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "cli/glslang/flags.h"
#include "cli/glslang/run.h"
#include "compat/glslang_shared/log.h"

namespace gliss::cli {
namespace {

class GlslangJob final : public Job {
 public:
  explicit GlslangJob(GlslangCommand command) : command_(std::move(command)) {}

  std::vector<JobSource> sources(size_t /*part*/) const override {
    std::vector<JobSource> list;
    for (const std::string& path : command_.sources()) {
      list.push_back({path, command_.options_for(command_.stage_of(path)), command_.search});
    }
    return list;
  }

  std::vector<std::string> outputs() const override {
    std::vector<std::string> paths;
    const auto add = [&](const std::string& output) {
      const std::string path = path_from(command_.search.working_folder, output);
      if (names_a_file(output) && std::ranges::find(paths, path) == paths.end()) {
        paths.push_back(path);
      }
    };
    if (command_.generates_spirv && !command_.only_preprocesses) {
      for (const std::string& path : command_.sources()) {
        add(command_.output_of(command_.stage_of(path)));
      }
      add(command_.depfile);
    }
    return paths;
  }

  // Its messages take the shape of the others in the batch, without the names of sound files.
  void compile(size_t /*part*/, Goal goal, FileCache& files, Compilation& result) const override {
    GlslangResult run = run_glslang_command(command_, goal, files);
    for (GlslangLogEntry& entry : run.log) {
      std::ranges::move(entry.diagnostics, std::back_inserter(result.diagnostics));
    }
    if (command_.shows_absolute_paths) {
      for (Diagnostic& diagnostic : result.diagnostics) {
        add_working_folder(diagnostic.range);
        for (Note& note : diagnostic.notes) {
          add_working_folder(note.range);
        }
      }
      compat::make_paths_absolute(result.diagnostics);
    }
    result.files = std::move(run.files);
    if (!run.text.empty()) {
      result.files.push_back({"-", std::move(run.text)});
    }
    result.shaders = std::move(run.shaders);
    result.dependencies = std::move(run.dependencies);
  }

  std::vector<Diagnostic> gather_diagnostics(std::span<Compilation> parts) const override {
    return command_.is_silent ? std::vector<Diagnostic>() : Job::gather_diagnostics(parts);
  }

 private:
  void add_working_folder(SourceRange& range) const {
    if (!range.file.empty() && !range.file.starts_with('<')) {
      range.file = path_from(command_.search.working_folder, range.file);
    }
  }

  GlslangCommand command_;
};

}  // namespace

void read_glslang_request(Arguments arguments, FileCache& files, Request& request) {
  GlslangCommand command = read_glslang_flags(arguments, files, request.folder);
  if (command.listing != GlslangListing::None) {
    request.listing = describe_glslang_flags();
    return;
  }
  // A file without a stage is the command's mistake, and so refuses the whole batch.
  for (const std::string& path : command.sources()) {
    command.stage_of(path);
  }
  request.add(std::make_shared<GlslangJob>(std::move(command)));
}

}  // namespace gliss::cli
