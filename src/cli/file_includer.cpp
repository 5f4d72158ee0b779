#include "cli/file_includer.h"

#include <algorithm>
#include <cerrno>

#include "cli/paths.h"

namespace gliss::cli {

const FileContents& FileCache::read(const std::string& path) {
  const std::lock_guard lock(mutex_);
  const auto [entry, is_new] = files_.try_emplace(path);
  if (is_new) {
    entry->second = try_to_read(path);
  }
  return entry->second;
}

IncludeResult FileIncluder::include(const IncludeRequest& request) {
  open_folders_.resize(static_cast<size_t>(request.depth));
  open_folders_.back() = folder_of(request.requester);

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
    std::string path = join_path(folder, name);
    const FileContents& contents = cache_.read(join_path(search_.working_folder, path));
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

bool FileIncluder::has_included(const std::string& path) const {
  // Only a file of the same name can matter often enough to be worth a system call.
  return std::ranges::any_of(seen_, [&](const SeenFile& seen) {
    return file_name_of(seen.name) == file_name_of(path) && leads_to(path, *seen.contents);
  });
}

std::string FileIncluder::name_for(const FileContents& contents, std::string path) {
  if (contents.inode == 0) {
    return path;
  }
  for (const SeenFile& seen : seen_) {
    if (seen.contents->inode == contents.inode && seen.contents->device == contents.device) {
      return seen.name;
    }
  }
  seen_.push_back({&contents, path});
  return path;
}

}  // namespace gliss::cli
