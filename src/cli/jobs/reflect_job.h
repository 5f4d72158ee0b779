// One shader's interface as JSON, in all its variants.
#pragma once

#include <memory>
#include <string>

#include "cli/jobs/varied_job.h"

namespace gliss::cli {

class ReflectJob final : public VariedJob {
 public:
  // `source_flag` is one of the command's flags that only source text can follow, or is empty.
  ReflectJob(std::shared_ptr<const CompileCommand> shared_command, Input input,
             std::string source_flag);

  std::vector<JobSource> sources(size_t part) const override;
  std::vector<std::string> outputs() const override;
  void compile(size_t part, Goal goal, FileCache& files, Compilation& result) const override;

 private:
  Input input_;
  std::string source_flag_;
};

}  // namespace gliss::cli
