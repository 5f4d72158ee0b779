// One input of a compile command, from its file to its outputs.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/compile_flags.h"

namespace gliss::cli {

struct Job {
  const CompileCommand* command = nullptr;
  const Input* input = nullptr;
  // In a batch, where its command stands: "line 2 of 'jobs'".
  std::string origin;
};

// What a job has to print. It is held back so that jobs on several threads report in order.
struct JobReport {
  std::string output;
  std::string messages;
  // What is left for write_job(). Empty after a failure.
  std::vector<OutputFile> files;
  bool succeeded = false;
};

// Fails if a file would be written twice.
void check_outputs_differ(std::span<const Job> jobs);

// Reads and compiles the input, but writes nothing.
JobReport compile_job(const Job& job, FileCache& cache);
JobReport write_job(const Job& job, std::span<const OutputFile> files);

}  // namespace gliss::cli
