// How a project's build compiles each of its shaders, from the files that say so.
//
// Each folder from the shader's upwards is searched for gliss.json, and then for compilation
// databases, also in its build folders. The first that knows the shader counts.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli/jobs/project_file.h"

namespace gliss::cli::lsp {

// Changes when a file does.
struct FileStamp {
  std::filesystem::file_time_type time;
  uintmax_t size = 0;

  friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

// Absent unless it is a regular file.
std::optional<FileStamp> stamp_of(const std::string& path);

struct ShaderSettings {
  // One for each way in which it is compiled. Empty if nothing is known.
  std::vector<JobSource> sources;
  // Whether a command names the file. If not, the flags are a rule's or a neighbour's, and the
  // file may be a header.
  bool is_listed = false;
};

class BuildSettings {
 public:
  ShaderSettings find(const std::string& name);
  // Those of the lists that apply to a file, wherever they lie.
  std::vector<std::string> listed_shaders(const std::string& neighbour);

  // Makes the next search look at the disk again, as it does anyway after a second.
  void expire() { folders_.clear(); }
  // What was wrong with the files that have been read since the last call.
  std::vector<std::string> take_errors() { return std::exchange(errors_, {}); }

 private:
  // By canonical path.
  using ShaderList = std::map<std::string, std::vector<JobSource>>;

  template <typename Contents>
  struct Loaded {
    FileStamp stamp;
    // Null if it could not be read.
    std::shared_ptr<const Contents> contents;
  };

  struct Folder {
    std::chrono::steady_clock::time_point searched_at;
    std::shared_ptr<const Project> project;
    // Those that the project names, and those that were found.
    std::vector<std::shared_ptr<const ShaderList>> named_lists;
    std::vector<std::shared_ptr<const ShaderList>> found_lists;
  };

  const Folder& search(const std::string& path);
  // The commands of a list that does not say where they run do so in `folder`.
  void add_list(const std::string& path, const std::string& folder,
                std::vector<std::shared_ptr<const ShaderList>>& lists);
  std::shared_ptr<const ShaderList> read_list(const std::string& path, const std::string& folder);
  std::vector<JobSource> by_rules(const Project& project, const std::string& name);

  template <typename Contents, typename Read>
  std::shared_ptr<const Contents> load(std::map<std::string, Loaded<Contents>>& loaded,
                                       const std::string& path, Read read);

  std::map<std::string, Folder> folders_;
  std::map<std::string, Loaded<Project>> projects_;
  std::map<std::string, Loaded<ShaderList>> lists_;
  std::vector<std::string> errors_;
};

}  // namespace gliss::cli::lsp
