#include "cli/file_identity.h"

#include <map>
#include <mutex>
#include <string>

#include "cli/error.h"

namespace gliss::cli {
namespace {

struct FileUse {
  std::string path;
  bool is_output = false;
};

// One for the process, so that no way of opening a file can leave it out.
struct UsedFiles {
  std::mutex mutex;
  std::map<FileIdentity, FileUse> uses;
};

UsedFiles& used_files() {
  static UsedFiles files;
  return files;
}

[[noreturn]] void refuse_output(std::string_view path, const FileUse& earlier) {
  if (earlier.is_output) {
    fail("'{}' would be written twice: it is also the output '{}'", path, earlier.path);
  }
  fail("the output '{}' would replace '{}', which this command reads", path, earlier.path);
}

}  // namespace

void note_input(FileIdentity file, std::string_view path) {
  UsedFiles& files = used_files();
  const std::lock_guard lock(files.mutex);
  files.uses.try_emplace(file, FileUse{std::string(path)});
}

void check_output(FileIdentity file, std::string_view path) {
  UsedFiles& files = used_files();
  const std::lock_guard lock(files.mutex);
  if (const auto entry = files.uses.find(file); entry != files.uses.end()) {
    refuse_output(path, entry->second);
  }
}

void claim_output(FileIdentity file, std::string_view path) {
  UsedFiles& files = used_files();
  const std::lock_guard lock(files.mutex);
  const auto [entry, is_first] = files.uses.try_emplace(file, FileUse{std::string(path), true});
  if (!is_first) {
    refuse_output(path, entry->second);
  }
}

void release_output(FileIdentity file) {
  UsedFiles& files = used_files();
  const std::lock_guard lock(files.mutex);
  files.uses.erase(file);
}

void forget_used_files() {
  UsedFiles& files = used_files();
  const std::lock_guard lock(files.mutex);
  files.uses.clear();
}

}  // namespace gliss::cli
