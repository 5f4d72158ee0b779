// Refuses a run, before it writes anything, if its outputs would collide or replace its inputs.
#pragma once

#include <map>
#include <string>
#include <unordered_map>

#include "cli/jobs/job.h"

namespace gliss::cli {

// By the spelling of their paths alone, so that a wrong list is refused before it is compiled.
void check_outputs_differ(const Jobs& jobs);

// The full check, through links, once all inputs have been read. Each function throws CommandError.
class OutputCheck {
 public:
  // `inputs` has the files that were read, and the places where none was found.
  explicit OutputCheck(const FileCache& inputs);

  void add(const std::string& path);
  // For an output that is up to date, and so was checked when it was written. This asks the system
  // nothing about it, since there may be thousands for each edit.
  void add_unchanged(const std::string& path);

 private:
  // The same for all paths that lead to one name in one folder, whether or not it exists yet.
  std::string place_of(const std::string& path);
  void claim(const std::string& place, const std::string& path);

  std::unordered_map<std::string, std::string> real_folders_;
  // By their places.
  std::unordered_map<std::string, std::string> inputs_;
  std::unordered_map<std::string, std::string> outputs_;
  std::map<FileIdentity, std::string> output_files_;
};

}  // namespace gliss::cli
