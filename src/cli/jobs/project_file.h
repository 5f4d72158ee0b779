// gliss.json, which tells an editor how a project's shaders are compiled:
//
//   {"version": 1,
//    "jobs": ["build/shaders.txt"],
//    "rules": [{"files": "**", "flags": "--target-env=vulkan1.3 -I include"},
//              {"files": ["web/**/*.frag"], "flags": ["--dialect=webgl2"]}]}
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cli/jobs/job.h"

namespace gliss::cli {

inline constexpr std::string_view kProjectFileName = "gliss.json";
// The compilation database that gliss_add_shaders writes at the top of a build tree.
inline constexpr std::string_view kShaderDatabaseName = "gliss_commands.json";

struct ProjectRule {
  // See path_pattern.h. They start from the project's folder.
  std::vector<std::string> patterns;
  std::vector<std::string> flags;
};

struct Project {
  std::string folder;
  // Paths for read_job_list(), with the folder, which is also where their lines run.
  std::vector<std::string> job_lists;
  std::vector<ProjectRule> rules;
};

// Throws CommandError if the file is malformed, or is of a later version.
Project read_project(const std::string& path, FileCache& files);

// The job with the flags of each rule that matches, in order. Null if none does. `source` and the
// project's path must both be absolute, or both be relative. Throws CommandError.
std::shared_ptr<const Job> job_by_rules(const Project& project, const std::string& source,
                                        FileCache& files);

}  // namespace gliss::cli
