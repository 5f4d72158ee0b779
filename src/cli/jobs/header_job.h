// One header for the host, of the shaders that other jobs compile. Its parts are all of theirs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/jobs/job.h"

namespace gliss::cli {

struct HeaderOptions {
  // With the working folder.
  std::string output;
  std::optional<Depfile> depfile;
  std::string prefix;
  // The list that the jobs come from, if any. Its own run reports their warnings.
  std::optional<std::string> job_list;
};

class HeaderJob final : public Job {
 public:
  HeaderJob(Jobs jobs, HeaderOptions options);

  size_t part_count() const override { return parts_.size(); }
  std::vector<JobSource> sources(size_t part) const override;
  std::vector<std::string> outputs() const override;
  void compile(size_t part, Goal goal, FileCache& files, Compilation& result) const override;
  std::vector<OutputFile> gather_outputs(std::span<Compilation> parts) const override;
  std::vector<Diagnostic> gather_diagnostics(std::span<Compilation> parts) const override;

 private:
  struct Part {
    const Job* job = nullptr;
    size_t number = 0;
  };

  std::vector<HeaderShader> name_shaders(std::span<Compilation> parts) const;

  Jobs jobs_;
  HeaderOptions options_;
  std::vector<Part> parts_;
};

}  // namespace gliss::cli
