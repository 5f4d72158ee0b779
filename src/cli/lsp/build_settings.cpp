#include "cli/lsp/build_settings.h"

#include <algorithm>

#include "cli/error.h"
#include "cli/jobs/job_list.h"
#include "cli/lsp/paths.h"
#include "gliss/names.h"

namespace gliss::cli::lsp {
namespace {

// Searching on every keystroke would cost more than checking the shader, and not every editor
// says when a file changes.
constexpr std::chrono::seconds kSearchLifetime{1};

// The folder itself, and then those in it that are named as build trees usually are.
std::vector<std::string> database_folders(const std::string& folder) {
  std::vector<std::string> found;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    if (name.starts_with("build") || name.starts_with("cmake-build")) {
      found.push_back(path_from(folder, name));
    }
  }
  std::ranges::sort(found);
  found.insert(found.begin(), folder);
  return found;
}

// A shader that is not in the build yet is most likely compiled like those beside it.
template <typename List>
std::optional<JobSource> borrow_from_neighbour(const List& list, const std::string& name) {
  const std::string folder = folder_of(name);
  for (auto entry = list.lower_bound(folder);
       entry != list.end() && entry->first.starts_with(folder); ++entry) {
    if (folder_of(entry->first) == folder) {
      JobSource source = entry->second.front();
      source.path = name;
      source.options.stage = std::nullopt;
      source.options.fallback_stage = stage_of_path(name);
      return source;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<FileStamp> stamp_of(const std::string& path) {
  std::error_code size_error;
  std::error_code time_error;
  const uintmax_t size = std::filesystem::file_size(path, size_error);
  if (size_error) {
    return std::nullopt;
  }
  return FileStamp{std::filesystem::last_write_time(path, time_error), size};
}

template <typename Contents, typename Read>
std::shared_ptr<const Contents> BuildSettings::load(std::map<std::string, Loaded<Contents>>& loaded,
                                                    const std::string& path, Read read) {
  const std::optional<FileStamp> stamp = stamp_of(path);
  if (!stamp) {
    loaded.erase(path);
    return nullptr;
  }
  const auto [entry, is_new] = loaded.try_emplace(path);
  if (is_new || entry->second.stamp != *stamp) {
    entry->second = {*stamp};
    try {
      entry->second.contents = read();
    } catch (const CommandError& error) {
      errors_.push_back(error.message);
    }
  }
  return entry->second.contents;
}

std::shared_ptr<const BuildSettings::ShaderList> BuildSettings::read_list(
    const std::string& path, const std::string& folder) {
  FileCache files;
  const JobList list = read_job_list(path, files, folder);
  if (!list.errors.empty()) {
    const size_t more = list.errors.size() - 1;
    errors_.push_back(list.errors[0] + (more > 0 ? format(" (and {} more)", more) : ""));
  }
  auto shaders = std::make_shared<ShaderList>();
  for (const std::shared_ptr<const Job>& job : list.jobs) {
    for (size_t part = 0; part < job->part_count(); ++part) {
      for (JobSource& source : job->sources(part)) {
        const std::string name =
            canonical_path(path_from(source.search.working_folder, source.path));
        (*shaders)[name].push_back(std::move(source));
      }
    }
  }
  return shaders;
}

void BuildSettings::add_list(const std::string& path, const std::string& folder,
                             std::vector<std::shared_ptr<const ShaderList>>& lists) {
  if (std::shared_ptr<const ShaderList> list =
          load(lists_, path, [&] { return read_list(path, folder); })) {
    lists.push_back(std::move(list));
  }
}

const BuildSettings::Folder& BuildSettings::search(const std::string& path) {
  const auto [entry, is_new] = folders_.try_emplace(path);
  Folder& folder = entry->second;
  if (!is_new && std::chrono::steady_clock::now() - folder.searched_at < kSearchLifetime) {
    return folder;
  }
  folder = {};
  const std::string project_path = path_from(path, kProjectFileName);
  folder.project = load(projects_, project_path, [&] {
    FileCache files;
    auto project = std::make_shared<const Project>(read_project(project_path, files));
    // The rest still holds, since a build may yet write the list.
    for (const std::string& list : project->job_lists) {
      if (!stamp_of(list)) {
        errors_.push_back(format("'{}': there is no file '{}'", project_path, list));
      }
    }
    return project;
  });
  if (folder.project) {
    for (const std::string& list : folder.project->job_lists) {
      add_list(list, folder.project->folder, folder.named_lists);
    }
  }
  for (const std::string& place : database_folders(path)) {
    add_list(path_from(place, kShaderDatabaseName), place, folder.found_lists);
    add_list(path_from(place, "compile_commands.json"), place, folder.found_lists);
  }
  folder.searched_at = std::chrono::steady_clock::now();
  return folder;
}

std::vector<JobSource> BuildSettings::by_rules(const Project& project, const std::string& name) {
  std::vector<JobSource> sources;
  try {
    FileCache files;
    const std::shared_ptr<const Job> job = job_by_rules(project, name, files);
    for (size_t part = 0; job && part < job->part_count(); ++part) {
      sources.push_back(job->sources(part).at(0));
    }
  } catch (const CommandError& error) {
    errors_.push_back(error.message);
  }
  return sources;
}

ShaderSettings BuildSettings::find(const std::string& name) {
  std::optional<JobSource> borrowed;
  const auto look_in = [&](const std::vector<std::shared_ptr<const ShaderList>>& lists) {
    for (const std::shared_ptr<const ShaderList>& list : lists) {
      if (const auto entry = list->find(name); entry != list->end()) {
        return entry->second;
      }
      borrowed = borrowed ? borrowed : borrow_from_neighbour(*list, name);
    }
    return std::vector<JobSource>();
  };
  for (std::string path = folder_of(name); !path.empty(); path = folder_of(path)) {
    const Folder& folder = search(path);
    ShaderSettings settings = {look_in(folder.named_lists), true};
    if (settings.sources.empty() && folder.project) {
      settings = {by_rules(*folder.project, name), false};
    }
    if (settings.sources.empty()) {
      settings = {look_in(folder.found_lists), true};
    }
    if (!settings.sources.empty()) {
      return settings;
    }
  }
  return borrowed ? ShaderSettings{{*borrowed}} : ShaderSettings{};
}

std::vector<std::string> BuildSettings::listed_shaders(const std::string& neighbour) {
  std::vector<std::string> names;
  for (std::string path = folder_of(neighbour); !path.empty(); path = folder_of(path)) {
    const Folder& folder = search(path);
    for (const auto* lists : {&folder.named_lists, &folder.found_lists}) {
      for (const std::shared_ptr<const ShaderList>& list : *lists) {
        for (const auto& [name, sources] : *list) {
          names.push_back(name);
        }
      }
    }
  }
  return names;
}

}  // namespace gliss::cli::lsp
