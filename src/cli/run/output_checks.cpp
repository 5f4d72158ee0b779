#include "cli/run/output_checks.h"

#include <filesystem>
#include <optional>

#include "cli/error.h"

namespace gliss::cli {

namespace fs = std::filesystem;

void check_outputs_differ(const Jobs& jobs) {
  std::optional<fs::path> here;
  std::unordered_map<std::string, const Job*> writers;
  for (const std::shared_ptr<const Job>& job : jobs) {
    const std::vector<std::string> outputs = job->outputs();
    if (jobs.size() == 1 && outputs.size() <= 1) {
      return;
    }
    if (!here) {
      here = fs::current_path();
    }
    for (const std::string& path : outputs) {
      const auto [writer, is_first] =
          writers.try_emplace((*here / path).lexically_normal().string(), job.get());
      if (!is_first && writer->second == job.get()) {
        fail("'{}' would be written twice from '{}'", path, job->name());
      }
      if (!is_first) {
        fail("'{}' would be written twice, from '{}' and from '{}'", path, writer->second->name(),
             job->name());
      }
    }
  }
}

OutputCheck::OutputCheck(const FileCache& inputs) {
  for (const std::string& path : inputs.paths()) {
    if (names_a_file(path)) {
      inputs_.try_emplace(place_of(path), path);
    }
  }
}

void OutputCheck::add(const std::string& path) {
  if (is_device(path)) {
    return;
  }
  if (const std::optional<FileIdentity> file = identify_path(path)) {
    check_output(*file, path);
    if (const auto [earlier, is_first] = output_files_.try_emplace(*file, path); !is_first) {
      fail("'{}' would be written twice: it is also the output '{}'", path, earlier->second);
    }
  }
  claim(place_of(link_target(path)), path);
}

void OutputCheck::add_unchanged(const std::string& path) {
  if (names_a_file(path)) {
    claim(place_of(path), path);
  }
}

std::string OutputCheck::place_of(const std::string& path) {
  const std::string name = fs::path(path).filename().string();
  const auto [folder, is_new] =
      real_folders_.try_emplace(path.substr(0, path.size() - name.size()));
  if (is_new) {
    // Where this fails, so does writing, and that says why.
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::current_path() / folder->first, error);
    folder->second = error ? folder->first : (real / "").string();
  }
  return folder->second + name;
}

void OutputCheck::claim(const std::string& place, const std::string& path) {
  // If nothing was found there this time, the next run would find it, and give something else.
  if (const auto input = inputs_.find(place); input != inputs_.end()) {
    fail("the output '{}' is also the input '{}', which this command reads or looks for", path,
         input->second);
  }
  if (const auto [earlier, is_first] = outputs_.try_emplace(place, path); !is_first) {
    fail("'{}' would be written twice: it is also the output '{}'", path, earlier->second);
  }
}

}  // namespace gliss::cli
