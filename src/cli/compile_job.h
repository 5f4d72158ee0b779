// One input of a compile command, from its file to its outputs.
#pragma once

#include <span>
#include <string>

#include "cli/compile_flags.h"

namespace gliss::cli {

struct Job {
  const CompileCommand* command = nullptr;
  const Input* input = nullptr;
};

// What a job has to print. It is held back so that jobs on several threads report in order.
struct JobReport {
  std::string output;
  std::string messages;
  bool succeeded = false;
};

// Fails if two of the jobs name the same file for their modules.
void check_outputs_differ(std::span<const Job> jobs);

// Writes no file unless the input compiles.
JobReport run_job(const Job& job, FileCache& cache);

}  // namespace gliss::cli
