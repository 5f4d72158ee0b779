// What the jobs of gliss's and glslc's flags have in common: each part is a variant.
#pragma once

#include <memory>
#include <utility>

#include "cli/compile_flags.h"
#include "cli/jobs/job.h"

namespace gliss::cli {

class VariedJob : public Job {
 public:
  size_t part_count() const override { return variants().count(); }
  // What several variants report is said once, with a note that names them.
  std::vector<Diagnostic> gather_diagnostics(std::span<Compilation> parts) const override;
  std::string output_name() const override;

 protected:
  // Several jobs may share the command.
  explicit VariedJob(std::shared_ptr<const CompileCommand> command)
      : command_(std::move(command)) {}

  const CompileCommand& command() const { return *command_; }
  const Variants& variants() const { return *command_->variants; }
  // With the variant's macros.
  std::shared_ptr<const CompileCommand> command_for(size_t variant) const;

  JobSource source_for(const Input& input, size_t variant) const;
  // The file that a pattern such as "blur.{RADIUS}.spv" names, with the working folder.
  std::string path_for(std::string_view pattern, size_t variant) const;
  // Adds each different file that the pattern names. An empty one, or a device, names none.
  void list_paths(std::string_view pattern, std::vector<std::string>& paths) const;
  // `output` is the rule's target, unless -MT gives another.
  Depfile depfile_for(std::string_view pattern, std::string_view output, size_t variant) const;

 private:
  std::shared_ptr<const CompileCommand> command_;
};

// Fails if several variants would write to one place. An empty pattern is no place.
void check_has_each_macro(const Variants& variants, std::string_view pattern);

// Takes over the diagnostics, and notes the input and the included files as dependencies. Returns
// whether there was no error.
bool accept_outcome(const Input& input, Outcome& outcome, Compilation& result);

}  // namespace gliss::cli
