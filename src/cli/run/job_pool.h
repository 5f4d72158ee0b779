// Takes jobs through their steps on several threads, and prints their reports in their order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "cli/jobs/job.h"

namespace gliss::cli {

// Calls `step` once with each number below `count`. It must not throw. 0 threads means one on each
// core.
void in_parallel(size_t count, uint32_t threads, const std::function<void(size_t)>& step);

// Goes on after a failed job, and writes no file. `files_for` is given the index of a job.
std::vector<JobReport> compile_jobs(const Jobs& jobs, uint32_t threads,
                                    const std::function<FileCache&(size_t)>& files_for);

// Hands the files of each job to `write`. If that throws CommandError, the job has
// failed after all.
void write_jobs(const Jobs& jobs, std::span<JobReport> reports, uint32_t threads,
                const std::function<void(std::span<const OutputFile>)>& write);

}  // namespace gliss::cli
