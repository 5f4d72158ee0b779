// Runs WGSL on Dawn, by way of run.mjs.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "gliss/text.h"
#include "support/run.h"

namespace gliss::test {

struct DawnJob {
  // Each needs its reflection.
  std::vector<TextStage> stages;
  // Its modules are not used.
  RunRequest request;
  // If false, the stages are only compiled.
  bool runs = true;
};

struct DawnResult {
  std::string error;
  std::vector<uint32_t> words;
  // The bits of four floats for each pixel, row by row.
  std::vector<uint32_t> pixels;
};

// Throws std::runtime_error if Node.js or Dawn fails.
std::vector<DawnResult> run_on_dawn(std::span<const DawnJob> jobs);

}  // namespace gliss::test
