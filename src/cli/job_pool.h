// Runs jobs on several threads, and prints their reports in the order of the jobs.
#pragma once

#include <cstdint>
#include <span>

#include "cli/compile_job.h"

namespace gliss::cli {

// Goes on after a failed job, and returns whether all succeeded. 0 threads means one on each core.
bool run_jobs(std::span<const Job> jobs, uint32_t threads);

}  // namespace gliss::cli
