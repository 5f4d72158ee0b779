#include "cli/files.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/error.h"

namespace gliss::cli {
namespace {

#ifdef _WIN32
constexpr int kBinaryMode = O_BINARY;
#else
constexpr int kBinaryMode = 0;
#endif

// An endless input, such as /dev/zero, ends in an error and not in the system's memory killer.
constexpr size_t kMaxFileBytes = size_t{1} << 30;
constexpr size_t kFirstBlockBytes = 16384;

// Each returns an errno value, or 0.
int read_all(int descriptor, FileContents& contents) {
  struct stat status{};
  if (fstat(descriptor, &status) != 0) {
    return errno;
  }
  if (S_ISDIR(status.st_mode)) {
    return EISDIR;
  }
  contents.device = status.st_dev;
  contents.inode = status.st_ino;
  const auto stated_size = S_ISREG(status.st_mode) ? static_cast<size_t>(status.st_size) : 0;
  std::string& text = contents.text;
  size_t size = 0;
  while (size < stated_size || stated_size == 0) {
    if (std::max(size, stated_size) >= kMaxFileBytes) {
      return EFBIG;
    }
    if (size == text.size()) {
      text.resize(stated_size != 0 ? stated_size : std::max(2 * size, kFirstBlockBytes));
    }
    const ssize_t count = read(descriptor, text.data() + size, text.size() - size);
    if (count < 0) {
      return errno;
    }
    if (count == 0) {
      break;
    }
    size += static_cast<size_t>(count);
  }
  text.resize(size);
  return 0;
}

int write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0) {
      return errno;
    }
    bytes.remove_prefix(static_cast<size_t>(count));
  }
  return 0;
}

int write_in_place(const std::string& path, std::string_view bytes, const FileContents* source) {
  // Not O_TRUNC: some file systems flush a file that was emptied and refilled when it is closed.
  const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | kBinaryMode, 0666);
  if (descriptor < 0) {
    return errno;
  }
  struct stat status{};
  const bool is_regular = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
  if (is_regular && source != nullptr && source->inode != 0 && source->inode == status.st_ino &&
      source->device == status.st_dev) {
    close(descriptor);
    fail("the output '{}' is the source file itself", path);
  }
  int error = write_all(descriptor, bytes);
  // Emptied on failure, because removing a link would leave its target.
  const auto size = static_cast<off_t>(error == 0 ? bytes.size() : 0);
  if (is_regular && (status.st_size > size || error != 0) && ftruncate(descriptor, size) != 0) {
    error = errno;
  }
  if (close(descriptor) != 0 && error == 0) {
    error = errno;
  }
  if (error != 0 && is_regular && !path.starts_with("/dev/")) {
    std::remove(path.c_str());
  }
  return error;
}

}  // namespace

FileContents try_to_read(const std::string& path) {
  FileContents contents;
  if (path == "-") {
    contents.error = read_all(STDIN_FILENO, contents);
  } else if (const int descriptor = open(path.c_str(), O_RDONLY | kBinaryMode); descriptor >= 0) {
    contents.error = read_all(descriptor, contents);
    close(descriptor);
  } else {
    contents.error = errno;
  }
  return contents;
}

std::string describe_read_error(std::string_view path, int error) {
  return gliss::format("cannot read '{}': {}", path, std::strerror(error));
}

std::string read_file(const std::string& path) {
  FileContents contents = try_to_read(path);
  if (contents.error != 0) {
    throw CommandError{describe_read_error(path, contents.error)};
  }
  return std::move(contents.text);
}

std::vector<uint32_t> words_of(std::string_view bytes, std::string_view path) {
  if (bytes.size() % sizeof(uint32_t) != 0) {
    fail("'{}' is not SPIR-V, or is cut short at word offset {}: it has {} bytes", path,
         bytes.size() / sizeof(uint32_t), bytes.size());
  }
  std::vector<uint32_t> words(bytes.size() / sizeof(uint32_t));
  std::copy(bytes.begin(), bytes.end(), reinterpret_cast<char*>(words.data()));
  return words;
}

bool leads_to(const std::string& path, const FileContents& file) {
  struct stat status{};
  return path != "-" && file.inode != 0 && stat(path.c_str(), &status) == 0 &&
         S_ISREG(status.st_mode) && status.st_ino == file.inode && status.st_dev == file.device;
}

void write_file(const std::string& path, std::string_view bytes, const FileContents* source) {
  if (path == "-") {
    print(bytes);
  } else if (const int error = write_in_place(path, bytes, source)) {
    fail("cannot write '{}': {}", path, std::strerror(error));
  }
}

void write_over(const std::string& path, std::string_view bytes, const FileContents& source) {
  if (!leads_to(path, source)) {
    write_file(path, bytes);
    return;
  }
  std::error_code error;
  const std::string target = std::filesystem::canonical(path, error).string();
  const std::string draft = gliss::format("{}.{}.tmp", target, getpid());
  if (!error) {
    write_file(draft, bytes);
    std::filesystem::rename(draft, target, error);
  }
  if (error) {
    std::remove(draft.c_str());
    fail("cannot replace '{}': {}", path, error.message());
  }
}

void make_folder(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) {
    fail("cannot make the folder '{}': {}", path, error.message());
  }
}

std::string_view bytes_of(std::span<const uint32_t> words) {
  return {reinterpret_cast<const char*>(words.data()), words.size_bytes()};
}

void print(std::string_view text) {
  if (const int error = write_all(STDOUT_FILENO, text)) {
    fail("cannot write to the standard output: {}", std::strerror(error));
  }
}

void print_error(std::string_view text) { write_all(STDERR_FILENO, text); }

bool error_stream_is_terminal() { return isatty(STDERR_FILENO) != 0; }

void prepare_streams() {
#ifdef _WIN32
  setmode(STDIN_FILENO, O_BINARY);
  setmode(STDOUT_FILENO, O_BINARY);
#else
  // A write past the file size limit should fail, not end the program halfway through a file.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
}

}  // namespace gliss::cli
