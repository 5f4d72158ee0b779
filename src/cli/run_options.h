// How jobs are run, as opposed to what they compile.
#pragma once

#include <cstdint>
#include <string>

namespace gliss::cli {

struct RunOptions {
  // 0 for one on each core.
  uint32_t threads = 1;
  bool makes_folders = false;
  bool updates = false;
  bool watches = false;
  // Where `--update` keeps what it knows. If empty, the record lies beside `record_stem`, or
  // failing that beside the first output.
  std::string record;
  std::string record_stem;
};

}  // namespace gliss::cli
