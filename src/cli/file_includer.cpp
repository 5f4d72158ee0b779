#include "cli/file_includer.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>

namespace gliss::cli {

const FileContents& FileCache::read(const std::string& path) {
  const std::lock_guard lock(mutex_);
  const auto [entry, is_new] = files_.try_emplace(path);
  if (parent_ != nullptr) {
    return parent_->read(path);
  }
  if (is_new) {
    entry->second = reader_(path);
  }
  return entry->second;
}

std::vector<std::string> FileCache::paths() const {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> list;
  for (const auto& [path, contents] : files_) {
    list.push_back(path);
  }
  std::ranges::sort(list);
  return list;
}

IncludeResult FileIncluder::include(const IncludeRequest& request) {
  open_folders_.resize(static_cast<size_t>(request.depth));
  open_folders_.back() = std::filesystem::path(request.requester).remove_filename().string();

  std::vector<std::string_view> folders;
  if (!request.angled) {
    const auto count = search_.beside_outer_files ? request.depth : 1;
    folders.assign(open_folders_.rbegin(), open_folders_.rbegin() + count);
  }
  folders.insert(folders.end(), search_.folders.begin(), search_.folders.end());

  // A file called "-" is not the standard input.
  const std::string_view name = request.name == "-" ? "./-" : request.name;
  std::string error = folders.empty() ? "no folder to search was given with -I" : "no such file";
  for (const std::string_view folder : folders) {
    std::string path = path_from(folder, name);
    const FileContents& contents = cache_.read(path_from(search_.working_folder, path));
    if (contents.error == 0) {
      return {name_for(contents, std::move(path)), contents.text};
    }
    if (contents.error != ENOENT && contents.error != ENOTDIR) {
      error = describe_read_error(path, contents.error);
      if (contents.error != EISDIR) {
        break;
      }
    }
  }
  return {.error = error};
}

std::string FileIncluder::name_for(const FileContents& contents, std::string path) {
  if (!contents.identity) {
    return path;
  }
  for (const SeenFile& seen : seen_) {
    if (seen.identity == contents.identity) {
      return seen.name;
    }
  }
  seen_.push_back({*contents.identity, path});
  return path;
}

}  // namespace gliss::cli
