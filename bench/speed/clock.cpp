#include "clock.h"

#include <cstring>

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/error.h"

namespace gliss::bench {
namespace {

double seconds_in(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

double time_command(std::vector<std::string> words) {
  std::vector<char*> arguments;
  for (std::string& word : words) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  pid_t child = 0;
  if (const int error =
          posix_spawnp(&child, arguments[0], nullptr, nullptr, arguments.data(), environ)) {
    cli::fail("cannot run {}: {}", words[0], std::strerror(error));
  }
  int status = 0;
  rusage usage{};
  if (wait4(child, &status, 0, &usage) != child || status != 0) {
    cli::fail("{} failed on {}", words.front(), words.back());
  }
  return seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime);
}

}  // namespace gliss::bench
