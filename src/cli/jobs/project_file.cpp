#include "cli/jobs/project_file.h"

#include <algorithm>
#include <filesystem>

#include "cli/error.h"
#include "cli/jobs/command_jobs.h"
#include "cli/jobs/command_words.h"
#include "cli/jobs/path_pattern.h"
#include "cli/json.h"

namespace gliss::cli {

Project read_project(const std::string& path, FileCache& files) {
  const std::string_view text = read_text(path, files);
  Project project;
  try {
    project = parse_project(text);
    for (const ProjectRule& rule : project.rules) {
      for (const std::string& pattern : rule.patterns) {
        // Other tools give these a meaning, so taking them as they are would surprise.
        if (pattern.empty() || pattern.find_first_of("{[\\!") != std::string::npos) {
          fail("'{}' is not a pattern: write '/' between folders, and use only '*', '**' and '?'",
               pattern);
        }
      }
    }
  } catch (const CommandError& error) {
    fail("'{}': {}", path, error.message);
  }
  project.folder = std::filesystem::path(path).parent_path().generic_string();
  for (std::string& list : project.job_lists) {
    list = path_from(project.folder, list);
  }
  return project;
}

std::shared_ptr<const Job> job_by_rules(const Project& project, const std::string& source,
                                        FileCache& files) {
  namespace fs = std::filesystem;
  const fs::path folder = fs::path(project.folder).lexically_normal();
  const std::string relative =
      fs::path(source).lexically_normal().lexically_relative(folder).generic_string();
  std::vector<std::string> words = {"gliss", "-c"};
  bool is_matched = false;
  for (const ProjectRule& rule : project.rules) {
    if (std::ranges::any_of(rule.patterns, [&](const std::string& pattern) {
          return matches_path(pattern, relative);
        })) {
      is_matched = true;
      words.insert(words.end(), rule.flags.begin(), rule.flags.end());
    }
  }
  if (!is_matched) {
    return nullptr;
  }
  words.push_back(fs::path(source).is_absolute() ? source : "./" + relative);
  const std::string origin =
      gliss::format("the rules of '{}'", path_from(project.folder, kProjectFileName));
  try {
    const Jobs jobs = jobs_of_command(words, project.folder, files, origin);
    if (jobs.size() > 1) {
      fail("'{}' is not a flag", jobs.front()->name());
    }
    return jobs.front();
  } catch (const CommandError& error) {
    fail("{}: {}", origin, error.message);
  }
}

}  // namespace gliss::cli
