// A list of commands: a compilation database, or a text with a command on each line.
#pragma once

#include <string>
#include <vector>

#include "cli/jobs/job.h"

namespace gliss::cli {

struct JobList {
  Jobs jobs;
  // One for each command that is wrong, with its place. A build must refuse the whole list, while
  // an editor can use the rest.
  std::vector<std::string> errors;
};

// Passes over a database's entries for other programs. Throws CommandError if the file cannot be
// read, or is no list. A database says where each command runs; lines run in `folder`, which is
// empty for the working directory.
JobList read_job_list(const std::string& path, FileCache& files, const std::string& folder = {});

// The same, but throws the first error.
Jobs read_all_jobs(const std::string& path, FileCache& files);

}  // namespace gliss::cli
