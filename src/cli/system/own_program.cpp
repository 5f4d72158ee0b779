#include "cli/system/own_program.h"

#ifdef _WIN32
#include <cstdlib>
#elif defined(__APPLE__)
#include <cstdint>

#include <mach-o/dyld.h>
#endif

namespace gliss::cli::system {

std::string own_program_path() {
#ifdef _WIN32
  char* path = nullptr;
  return _get_pgmptr(&path) == 0 && path != nullptr ? path : "";
#elif defined(__APPLE__)
  uint32_t size = 0;
  _NSGetExecutablePath(nullptr, &size);
  std::string path(size, '\0');
  return _NSGetExecutablePath(path.data(), &size) == 0 ? path.c_str() : "";
#else
  // This leads to the file that runs even after another has been installed in its place.
  return "/proc/self/exe";
#endif
}

}  // namespace gliss::cli::system
