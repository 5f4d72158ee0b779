// One input of a compile command, in all its variants, from its file to its outputs.
#pragma once

#include <memory>
#include <string>

#include "cli/jobs/varied_job.h"

namespace gliss::cli {

class CompileJob final : public VariedJob {
 public:
  // Fails if the variants would not each have an output.
  CompileJob(std::shared_ptr<const CompileCommand> shared_command, Input input);

  std::vector<JobSource> sources(size_t part) const override;
  std::vector<std::string> outputs() const override;
  void compile(size_t part, Goal goal, FileCache& files, Compilation& result) const override;
  std::vector<OutputFile> gather_outputs(std::span<Compilation> parts) const override;

 private:
  class Run;

  Input input_;
  // These are patterns, in which {NAME} stands for a variant's value. Each may be empty.
  // What the job writes in the first place: a module, text or a make rule.
  std::string output_;
  // What a make rule calls the output.
  std::string rule_target_;
  std::string depfile_;
  std::string reflection_;
  // Whether several variants go into one header, behind a look-up.
  bool has_tables_ = false;
};

}  // namespace gliss::cli
