#include "cli/files.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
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
  contents.identity = identify(descriptor, status);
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

[[noreturn]] void fail_to_write(std::string_view path, int error) {
  fail("cannot write '{}': {}", path, std::strerror(error));
}

// Writes the bytes and closes the file.
int fill(int descriptor, std::string_view bytes) {
  const int error = write_all(descriptor, bytes);
  return close(descriptor) != 0 && error == 0 ? errno : error;
}

// It is emptied first, because removing a link would leave its target.
void discard_output(const std::string& path, FileIdentity file) {
  release_output(file);
  std::error_code ignored;
  std::filesystem::resize_file(path, 0, ignored);
  // Such as /dev/stdout, which is a link to wherever the shell sent that stream.
  if (!path.starts_with("/dev/")) {
    std::filesystem::remove(path, ignored);
  }
}

// Gives the identity of the file, if it is a regular one.
std::optional<FileIdentity> write_in_place(const std::string& path, std::string_view bytes) {
  if (path == "-") {
    print(bytes);
    return std::nullopt;
  }
  // Without O_TRUNC, so that a file that must be spared is still whole when that is found out.
  const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | kBinaryMode, 0666);
  struct stat status{};
  if (descriptor < 0 || fstat(descriptor, &status) != 0) {
    fail_to_write(path, errno);
  }
  const std::optional<FileIdentity> file = identify(descriptor, status);
  if (file) {
    try {
      claim_output(*file, path);
    } catch (const CommandError&) {
      close(descriptor);
      throw;
    }
  }
  // The old contents go first, so that a killed command never leaves them after the new. One byte
  // stays to be written over: ext4 flushes a file that was emptied and refilled.
  const off_t kept = bytes.empty() ? 0 : 1;
  const int cut_error =
      file && status.st_size > kept && ftruncate(descriptor, kept) != 0 ? errno : 0;
  const int write_error = fill(descriptor, cut_error == 0 ? bytes : "");
  if (const int error = cut_error != 0 ? cut_error : write_error) {
    if (file) {
      discard_output(path, *file);
    }
    fail_to_write(path, error);
  }
  return file;
}

std::optional<FileIdentity> identify_path(const std::string& path) {
  // Opening a named pipe to read it would wait for a writer.
  struct stat status{};
  const bool is_regular =
      path != "-" && stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode);
  const int descriptor = is_regular ? open(path.c_str(), O_RDONLY) : -1;
  if (descriptor < 0) {
    return std::nullopt;
  }
  const std::optional<FileIdentity> file = identify(descriptor, status);
  close(descriptor);
  return file;
}

// So that a command that is refused has changed nothing. The first is checked as it is opened.
void check_later_outputs(std::span<const OutputFile> outputs) {
  for (size_t index = 1; index < outputs.size(); ++index) {
    if (const std::optional<FileIdentity> file = identify_path(outputs[index].path)) {
      check_output(*file, outputs[index].path);
    }
  }
}

// Makes a new file beside `target`, with the same owner and permissions, and renames it to that.
int replace_file(const std::filesystem::path& target, std::string_view bytes) {
  struct stat status{};
  std::string draft = (target.parent_path() / ".gliss-XXXXXX").string();
  const int descriptor = stat(target.string().c_str(), &status) == 0 ? mkstemp(draft.data()) : -1;
  if (descriptor < 0) {
    return errno;
  }
#ifndef _WIN32
  // Only root can give a file away, but any member of its group can keep the group. If that changes
  // too, the new group must not get the old one's rights.
  if (fchown(descriptor, status.st_uid, status.st_gid) != 0 &&
      fchown(descriptor, static_cast<uid_t>(-1), status.st_gid) != 0) {
    status.st_mode &= ~static_cast<mode_t>(S_IRWXG);
  }
#endif
  std::error_code error(fill(descriptor, bytes), std::generic_category());
  if (!error) {
    std::filesystem::permissions(draft, static_cast<std::filesystem::perms>(status.st_mode), error);
  }
  if (!error) {
    std::filesystem::rename(draft, target, error);
  }
  if (error) {
    std::remove(draft.c_str());
  }
  return error.default_error_condition().value();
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
  if (contents.identity) {
    note_input(*contents.identity, path == "-" ? std::string_view("<stdin>") : path);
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

std::string path_from(std::string_view folder, std::string_view path) {
  return folder.empty() || path == "-" ? std::string(path)
                                       : (std::filesystem::path(folder) / path).generic_string();
}

void write_file(const std::string& path, std::string_view bytes) { write_in_place(path, bytes); }

void write_files(std::span<const OutputFile> outputs) {
  check_later_outputs(outputs);
  for (const OutputFile& output : outputs) {
    write_in_place(output.path, output.bytes);
  }
}

void write_all_or_none(std::span<const OutputFile> outputs) {
  check_later_outputs(outputs);
  std::vector<std::optional<FileIdentity>> written;
  try {
    for (const OutputFile& output : outputs) {
      written.push_back(write_in_place(output.path, output.bytes));
    }
  } catch (const CommandError&) {
    for (size_t index = 0; index < written.size(); ++index) {
      if (const std::optional<FileIdentity> file = written[index]) {
        discard_output(outputs[index].path, *file);
      }
    }
    throw;
  }
}

void write_over(const std::string& path, std::string_view bytes, const FileContents& input) {
  if (!input.identity || identify_path(path) != input.identity) {
    write_file(path, bytes);
  } else if (const int error = replace_file(std::filesystem::canonical(path), bytes)) {
    fail("cannot replace '{}': {}", path, std::strerror(error));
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
