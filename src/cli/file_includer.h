// Finds included files on disk.
#pragma once

#include <functional>
#include <mutex>
#include <span>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "cli/files.h"
#include "gliss/includer.h"

namespace gliss::cli {

// Reads each path once, however many threads and compilations ask for it.
class FileCache {
 public:
  FileCache() = default;
  // With a parent it reads through that, and so tells which of the parent's paths one job needs.
  explicit FileCache(FileCache* parent) : parent_(parent) {}
  // For files that come from elsewhere than the disk, such as an editor's unsaved ones.
  explicit FileCache(std::function<FileContents(const std::string&)> reader)
      : reader_(std::move(reader)) {}

  // The reference lasts as long as the cache.
  const FileContents& read(const std::string& path);
  // All that were asked for, found or not, in sorted order.
  std::vector<std::string> paths() const;

 private:
  FileCache* parent_ = nullptr;
  std::function<FileContents(const std::string&)> reader_ = try_to_read;
  mutable std::mutex mutex_;
  // Those that are read through a parent are empty here.
  std::unordered_map<std::string, FileContents> files_;
};

struct IncludeSearch {
  std::vector<std::string> folders;
  // glslang's rule: "name" is also sought beside each file that led to the including one.
  bool beside_outer_files = false;
  // What relative paths start from, if not the working directory. It is no part of resolved names.
  std::string working_folder;
};

// For one compilation. "name" is sought beside the including file and then in the search folders,
// and <name> in those alone.
class FileIncluder final : public Includer {
 public:
  FileIncluder(const IncludeSearch& search, FileCache& cache) : search_(search), cache_(cache) {}

  IncludeResult include(const IncludeRequest& request) override;

 private:
  struct SeenFile {
    FileIdentity identity;
    std::string name;
  };

  // One file keeps one name, however it is reached, so that `#pragma once` holds.
  std::string name_for(const FileContents& contents, std::string path);

  const IncludeSearch& search_;
  FileCache& cache_;
  // The folder of each open file, outermost first.
  std::vector<std::string> open_folders_;
  std::vector<SeenFile> seen_;
};

}  // namespace gliss::cli
