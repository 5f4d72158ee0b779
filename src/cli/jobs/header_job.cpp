#include "cli/jobs/header_job.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

#include "cli/error.h"

namespace gliss::cli {
namespace {

namespace fs = std::filesystem;

using PathWords = std::vector<std::string>;

PathWords words_of_path(std::string_view path) {
  PathWords words(1);
  for (const char byte : path) {
    if (byte != '/' && byte != '.') {
      words.back() += byte;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  return words;
}

// Replaces each path by what is left of it without the words that all of them start or end with:
// "out/blur.spv" and "out/blur.fast.spv" become "" and "fast".
template <typename Key>
void keep_differences(std::map<Key, std::string>& paths) {
  std::vector<PathWords> lists;
  for (const auto& [key, path] : paths) {
    lists.push_back(words_of_path(path));
  }
  for (int end = 0; end < 2; ++end) {
    const auto ends_as_first = [&](const PathWords& words) {
      return !words.empty() && words.back() == lists.front().back();
    };
    while (std::ranges::all_of(lists, ends_as_first)) {
      std::ranges::for_each(lists, [](PathWords& words) { words.pop_back(); });
    }
    std::ranges::for_each(lists, std::ranges::reverse);
  }
  auto words = lists.begin();
  for (auto& [key, path] : paths) {
    path.clear();
    for (const std::string& word : *words++) {
      path.append(path.empty() ? "" : "_").append(word);
    }
  }
}

std::string joined(const std::string& first, char separator, const std::string& second) {
  return first.empty() || second.empty() ? first + second : first + separator + second;
}

}  // namespace

HeaderJob::HeaderJob(Jobs jobs, HeaderOptions options)
    : jobs_(std::move(jobs)), options_(std::move(options)) {
  for (const std::shared_ptr<const Job>& job : jobs_) {
    for (size_t number = 0; number < job->part_count(); ++number) {
      parts_.push_back({job.get(), number});
    }
  }
}

std::vector<JobSource> HeaderJob::sources(size_t part) const {
  return parts_[part].job->sources(parts_[part].number);
}

std::vector<std::string> HeaderJob::outputs() const {
  std::vector<std::string> paths = {options_.output};
  if (options_.depfile) {
    paths.push_back(options_.depfile->path);
  }
  std::erase_if(paths, [](const std::string& path) { return !names_a_file(path); });
  return paths;
}

void HeaderJob::compile(size_t part, Goal /*goal*/, FileCache& files, Compilation& result) const {
  parts_[part].job->compile(parts_[part].number, Goal::Reflection, files, result);
  const std::string folder = sources(part).front().search.working_folder;
  for (HeaderShader& shader : result.shaders) {
    shader.name = fs::absolute(path_from(folder, shader.name)).lexically_normal().generic_string();
  }
  // The jobs of a list have folders of their own, which the rule's reader does not know.
  for (std::string& path : result.dependencies) {
    if (options_.job_list && !folder.empty()) {
      path = fs::absolute(path_from(folder, path)).generic_string();
    }
  }
  if (options_.job_list && names_a_file(*options_.job_list)) {
    result.dependencies.push_back(*options_.job_list);
  }
  result.depfile = options_.depfile;
}

// A shader goes by its file's name. Where that is not enough, it gets what tells its folder from
// the others, and a file that several jobs compile gets what tells their outputs apart.
std::vector<HeaderShader> HeaderJob::name_shaders(std::span<Compilation> parts) const {
  std::map<std::string, std::map<std::string, std::string>> folders_by_name;
  std::map<std::string, std::map<const Job*, std::string>> outputs_by_path;
  for (size_t part = 0; part < parts.size(); ++part) {
    for (const HeaderShader& shader : parts[part].shaders) {
      const fs::path path = shader.name;
      folders_by_name[path.filename().string()][shader.name] = path.parent_path().generic_string();
      const Job* job = parts_[part].job;
      outputs_by_path[shader.name][job] = job->output_name();
    }
  }
  for (auto& [name, folders] : folders_by_name) {
    keep_differences(folders);
  }
  for (auto& [path, outputs] : outputs_by_path) {
    keep_differences(outputs);
  }
  std::vector<HeaderShader> shaders;
  for (size_t part = 0; part < parts.size(); ++part) {
    for (HeaderShader& shader : parts[part].shaders) {
      const std::string name = fs::path(shader.name).filename().string();
      shader.variant = joined(outputs_by_path[shader.name][parts_[part].job], '_', shader.variant);
      shader.name = joined(folders_by_name[name][shader.name], '/', name);
      shaders.push_back(std::move(shader));
    }
  }
  return shaders;
}

std::vector<OutputFile> HeaderJob::gather_outputs(std::span<Compilation> parts) const {
  HeaderResult header = to_c_header(name_shaders(parts), options_.prefix);
  if (!header.error.empty()) {
    fail("{}", header.error);
  }
  std::vector<OutputFile> files = Job::gather_outputs(parts);
  files.push_back({options_.output, std::move(header.text)});
  return files;
}

std::vector<Diagnostic> HeaderJob::gather_diagnostics(std::span<Compilation> parts) const {
  std::vector<Diagnostic> diagnostics;
  for (const std::shared_ptr<const Job>& job : jobs_) {
    for (Diagnostic& diagnostic : job->gather_diagnostics(parts.first(job->part_count()))) {
      if (diagnostic.severity == Severity::Error || !options_.job_list) {
        diagnostics.push_back(std::move(diagnostic));
      }
    }
    parts = parts.subspan(job->part_count());
  }
  return diagnostics;
}

}  // namespace gliss::cli
