// What a command line asks for, once it has been read: jobs and how to run them, or a text.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli/flags.h"
#include "cli/jobs/job.h"
#include "cli/run_options.h"

namespace gliss::cli {

struct Request {
  // Given to the reader. Paths start from `folder`, which is empty for the working directory.
  std::string folder;
  // In a list, where the command stands.
  std::string origin;
  // Flags may change it. It counts even if the reader then fails.
  Reporter reporter;

  // Filled in by the reader.
  Jobs jobs;
  // Of those, the ones that the command itself describes, and not a list that it names.
  std::vector<Job*> own_jobs;
  RunOptions run;
  // Printed in place of running anything, as for --help.
  std::optional<std::string> listing;

  void add(std::shared_ptr<Job> job) {
    job->reporter = reporter;
    job->origin = origin;
    own_jobs.push_back(job.get());
    jobs.push_back(std::move(job));
  }
};

// Reads the arguments of one command, and through `files` what they name besides shaders. Throws
// CommandError.
using RequestReader = void (*)(Arguments arguments, FileCache& files, Request& request);

}  // namespace gliss::cli
