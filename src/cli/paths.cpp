#include "cli/paths.h"

#include <cerrno>
#include <climits>
#include <cstring>

#include <unistd.h>

#include "cli/error.h"

namespace gliss::cli {
namespace {

#ifdef _WIN32
constexpr std::string_view kSeparators = "/\\:";
#else
constexpr std::string_view kSeparators = "/";
#endif

}  // namespace

std::string working_folder() {
  char path[PATH_MAX];
  if (getcwd(path, sizeof path) == nullptr) {
    fail("cannot find the working directory: {}", std::strerror(errno));
  }
  return path;
}

std::string_view file_name_of(std::string_view path) { return path.substr(folder_of(path).size()); }

std::string_view folder_of(std::string_view path) {
  return path.substr(0, path.find_last_of(kSeparators) + 1);
}

std::string join_path(std::string_view folder, std::string_view path) {
  const size_t separator = path.find_first_of(kSeparators);
  const bool is_absolute = separator == 0 || (separator == 1 && path[1] == ':');
  if (folder.empty() || is_absolute || path == "-") {
    return std::string(path);
  }
  const bool is_closed = kSeparators.find(folder.back()) != std::string_view::npos;
  return std::string(folder).append(is_closed ? "" : "/").append(path);
}

}  // namespace gliss::cli
