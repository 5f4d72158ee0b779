#ifndef _WIN32

#include <csignal>
#include <cstdlib>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/system/files.h"

namespace gliss::cli::system {
namespace {

int descriptor(File file) { return static_cast<int>(file); }

std::optional<File> opened(int result) {
  return result < 0 ? std::nullopt : std::optional(static_cast<File>(result));
}

std::optional<size_t> counted(ssize_t result) {
  return result < 0 ? std::nullopt : std::optional(static_cast<size_t>(result));
}

FileStatus describe(const struct stat& file) {
  if (!S_ISREG(file.st_mode)) {
    return {.is_folder = S_ISDIR(file.st_mode)};
  }
  return {.identity = FileIdentity{static_cast<uint64_t>(file.st_dev), file.st_ino},
          .size = static_cast<uint64_t>(file.st_size)};
}

}  // namespace

std::optional<File> open_to_read(const std::string& path) {
  return opened(::open(path.c_str(), O_RDONLY));
}

std::optional<File> open_to_write(const std::string& path) {
  return opened(::open(path.c_str(), O_WRONLY | O_CREAT, 0666));
}

std::optional<File> open_unique(std::string& path) { return opened(::mkstemp(path.data())); }

bool close(File file) { return ::close(descriptor(file)) == 0; }

std::optional<FileStatus> status(File file) {
  struct stat found{};
  return ::fstat(descriptor(file), &found) == 0 ? std::optional(describe(found)) : std::nullopt;
}

std::optional<FileStatus> status(const std::string& path) {
  struct stat found{};
  return ::stat(path.c_str(), &found) == 0 ? std::optional(describe(found)) : std::nullopt;
}

bool is_terminal(File file) { return ::isatty(descriptor(file)) != 0; }

std::optional<size_t> read(File file, std::span<char> bytes) {
  return counted(::read(descriptor(file), bytes.data(), bytes.size()));
}

std::optional<size_t> write(File file, std::string_view bytes) {
  return counted(::write(descriptor(file), bytes.data(), bytes.size()));
}

bool truncate(File file, uint64_t size) {
  return ::ftruncate(descriptor(file), static_cast<off_t>(size)) == 0;
}

bool copy_access(const std::string& model, File file) {
  struct stat wanted{};
  if (::stat(model.c_str(), &wanted) != 0) {
    return false;
  }
  // Only root can give a file away, but any member of its group can keep the group. If that changes
  // too, the new group must not get the old one's rights.
  if (::fchown(descriptor(file), wanted.st_uid, wanted.st_gid) != 0 &&
      ::fchown(descriptor(file), static_cast<uid_t>(-1), wanted.st_gid) != 0) {
    wanted.st_mode &= ~static_cast<mode_t>(S_IRWXG);
  }
  return ::fchmod(descriptor(file), wanted.st_mode & 07777) == 0;
}

// A write past the file size limit should fail, not end the program halfway through a file.
void prepare_streams() { std::signal(SIGXFSZ, SIG_IGN); }

}  // namespace gliss::cli::system

#endif
