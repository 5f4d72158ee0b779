#include "support/process.h"

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <memory>
#include <stdexcept>

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gliss::test {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::string read_all(std::FILE* file) {
  std::rewind(file);
  std::string text;
  char block[4096];
  while (const size_t size = std::fread(block, 1, sizeof block, file)) {
    text.append(block, size);
  }
  return text;
}

}  // namespace

ProcessResult run_process(const std::vector<std::string>& arguments, const std::string& directory,
                          std::string_view input) {
  const File streams[] = {File(std::tmpfile()), File(std::tmpfile()), File(std::tmpfile())};
  if (!input.empty()) {
    std::fwrite(input.data(), 1, input.size(), streams[STDIN_FILENO].get());
    std::rewind(streams[STDIN_FILENO].get());
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_adddup2(&actions, fileno(streams[stream].get()), stream);
  }
  posix_spawn_file_actions_addchdir_np(&actions, directory.c_str());
  std::vector<char*> argv;
  for (const std::string& argument : arguments) {
    argv.push_back(const_cast<char*>(argument.c_str()));
  }
  argv.push_back(nullptr);
  pid_t child = 0;
  const int error = posix_spawnp(&child, argv.front(), &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::runtime_error("cannot run " + arguments.front());
  }
  const rlimit cpu_seconds{60, 60};
  prlimit(child, RLIMIT_CPU, &cpu_seconds, nullptr);
  int status = 0;
  waitpid(child, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          read_all(streams[STDOUT_FILENO].get()), read_all(streams[STDERR_FILENO].get())};
}

std::string read_file(const std::string& path) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) {
    throw std::runtime_error("cannot read " + path);
  }
  return read_all(file.get());
}

TemporaryFolder::TemporaryFolder()
    : path_(std::filesystem::temp_directory_path() / "gliss-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) {
    throw std::runtime_error("cannot make " + path_);
  }
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void TemporaryFolder::write(const std::string& name, std::string_view text) const {
  const std::filesystem::path file = std::filesystem::path(path_) / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << text;
}

bool TemporaryFolder::has(const std::string& name) const {
  return std::filesystem::exists(std::filesystem::path(path_) / name);
}

}  // namespace gliss::test
