// The stages of a program, compiled together into a folder.
#pragma once

#include <memory>
#include <string>

#include "cli/jobs/varied_job.h"
#include "gliss/link.h"

namespace gliss::cli {

class LinkJob final : public VariedJob {
 public:
  // Fails if the variants would not each have a folder.
  LinkJob(std::shared_ptr<const CompileCommand> shared_command, LinkOptions options);

  std::vector<JobSource> sources(size_t part) const override;
  std::vector<std::string> outputs() const override;
  void compile(size_t part, Goal goal, FileCache& files, Compilation& result) const override;

 private:
  // Each takes a LinkResult or a LinkTextResult.
  template <typename Linked>
  void deliver(Linked linked, size_t variant, Goal goal, Compilation& result) const;
  template <typename Linked>
  void add_files(const Linked& linked, size_t variant, Compilation& result) const;

  LinkOptions options_;
  // A pattern, or empty.
  std::string depfile_;
};

}  // namespace gliss::cli
