#include "cli/jobs/reflect_job.h"

#include <utility>

#include "cli/jobs/described_input.h"
#include "cli/text_flags.h"

namespace gliss::cli {

ReflectJob::ReflectJob(std::shared_ptr<const CompileCommand> shared_command, Input input,
                       std::string source_flag)
    : VariedJob(std::move(shared_command)),
      input_(std::move(input)),
      source_flag_(std::move(source_flag)) {}

std::vector<JobSource> ReflectJob::sources(size_t part) const { return {source_for(input_, part)}; }

std::vector<std::string> ReflectJob::outputs() const {
  std::vector<std::string> paths;
  list_paths(command().output, paths);
  list_paths(command().dependencies.file, paths);
  return paths;
}

void ReflectJob::compile(size_t part, Goal goal, FileCache& files, Compilation& result) const {
  const std::shared_ptr<const CompileCommand> varied = command_for(part);
  const std::string& bytes = read_input(input_, files, varied->search.working_folder).text;
  if (!source_flag_.empty() && is_spirv_module(input_, bytes)) {
    fail("'{}' is for GLSL, but '{}' is a SPIR-V module", source_flag_, input_.name());
  }
  FileIncluder includer(varied->search, files);
  DescribedInput described = describe_input(*varied, input_, bytes, includer, goal);
  if (!accept_outcome(input_, described, result)) {
    return;
  }
  if (goal == Goal::Reflection) {
    result.shaders.push_back(
        {std::string(input_.name()), variants().label(part), std::move(described.reflection)});
    return;
  }
  result.files.push_back({path_for(varied->output, part), std::move(described.json)});
  if (const std::string& depfile = varied->dependencies.file; !depfile.empty()) {
    result.depfile = depfile_for(depfile, varied->output, part);
  }
}

}  // namespace gliss::cli
