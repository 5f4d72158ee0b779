// Brings the outputs of jobs up to date, and compiles only the jobs that need it.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "cli/jobs/job.h"
#include "cli/run/record.h"
#include "cli/run_options.h"

namespace gliss::cli {

struct UpdateSummary {
  size_t compiled_jobs = 0;
  // With those that failed in an earlier round, and have not changed since.
  size_t failed_jobs = 0;
  size_t written_files = 0;
};

class Updater {
 public:
  // Without `--update` it starts with no record, and stores none.
  Updater(const RunOptions& options, const Jobs& jobs);

  // One round. Afterwards `files` has the inputs of every job, compiled or not. Throws CommandError
  // if the outputs collide, and has then written nothing.
  UpdateSummary update(const Jobs& jobs, FileCache& files);

 private:
  // Drops every other entry of the record, and gives the jobs that are left without one.
  Jobs keep_what_holds(const Jobs& jobs, InputDigests& digests);
  // Gives the number of files that it changed.
  size_t write_outputs(const Jobs& stale, std::span<JobReport> reports,
                       const FileCache& files) const;
  void store_record() const;

  RunOptions options_;
  // Empty for none.
  std::string record_path_;
  Digest compiler_ = 0;
  Record record_;
  // Later rounds are those of `--watch`, which follows the inputs alone.
  bool is_first_round_ = true;
};

}  // namespace gliss::cli
