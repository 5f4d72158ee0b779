#include "cli/files.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "cli/error.h"
#include "cli/system/files.h"

namespace gliss::cli {
namespace {

using system::File;
using system::FileStatus;

// An endless input, such as /dev/zero, ends in an error and not in the system's memory killer.
constexpr size_t kMaxFileBytes = size_t{1} << 30;
constexpr size_t kFirstBlockBytes = 16384;
constexpr int kMaxLinkSteps = 40;

// Each returns an errno value, or 0.
int read_all(File file, FileContents& contents) {
  const std::optional<FileStatus> status = system::status(file);
  if (!status) {
    return errno;
  }
  if (status->is_folder) {
    return EISDIR;
  }
  contents.identity = status->identity;
  const auto stated_size = static_cast<size_t>(std::min<uint64_t>(status->size, kMaxFileBytes));
  std::string& text = contents.text;
  size_t size = 0;
  while (size < stated_size || stated_size == 0) {
    if (std::max(size, stated_size) >= kMaxFileBytes) {
      return EFBIG;
    }
    if (size == text.size()) {
      text.resize(stated_size != 0 ? stated_size : std::max(2 * size, kFirstBlockBytes));
    }
    const std::optional<size_t> count = system::read(file, std::span(text).subspan(size));
    if (!count) {
      return errno;
    }
    if (*count == 0) {
      break;
    }
    size += *count;
  }
  text.resize(size);
  return 0;
}

int write_all(File file, std::string_view bytes) {
  while (!bytes.empty()) {
    const std::optional<size_t> count = system::write(file, bytes);
    if (!count) {
      return errno;
    }
    bytes.remove_prefix(*count);
  }
  return 0;
}

[[noreturn]] void fail_to_write(std::string_view path, int error) {
  fail("cannot write '{}': {}", path, std::strerror(error));
}

// Writes the bytes and closes the file.
int fill(File file, std::string_view bytes) {
  const int error = write_all(file, bytes);
  return !system::close(file) && error == 0 ? errno : error;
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
  // Not emptied yet, so that a file that must be spared is still whole when that is found out.
  const std::optional<File> file = system::open_to_write(path);
  const std::optional<FileStatus> status = file ? system::status(*file) : std::nullopt;
  if (!status) {
    fail_to_write(path, errno);
  }
  if (status->identity) {
    try {
      claim_output(*status->identity, path);
    } catch (const CommandError&) {
      system::close(*file);
      throw;
    }
  }
  // The old contents go first, so that a killed command never leaves them after the new. One byte
  // stays to be written over: ext4 flushes a file that was emptied and refilled.
  const uint64_t kept = bytes.empty() ? 0 : 1;
  const int cut_error = status->size > kept && !system::truncate(*file, kept) ? errno : 0;
  const int write_error = fill(*file, cut_error == 0 ? bytes : "");
  if (const int error = cut_error != 0 ? cut_error : write_error) {
    if (status->identity) {
      discard_output(path, *status->identity);
    }
    fail_to_write(path, error);
  }
  return status->identity;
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
  std::string draft = (target.parent_path() / ".gliss-XXXXXX").string();
  const std::optional<File> file = system::open_unique(draft);
  if (!file) {
    return errno;
  }
  const int access_error = system::copy_access(target.string(), *file) ? 0 : errno;
  const int write_error = fill(*file, access_error == 0 ? bytes : "");
  std::error_code error(access_error != 0 ? access_error : write_error, std::generic_category());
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
    contents.error = read_all(File::StandardInput, contents);
  } else if (const std::optional<File> file = system::open_to_read(path)) {
    contents.error = read_all(*file, contents);
    system::close(*file);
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

std::optional<std::string> peek_file(const std::string& path) {
  const std::optional<File> file = identify_path(path) ? system::open_to_read(path) : std::nullopt;
  if (!file) {
    return std::nullopt;
  }
  FileContents contents;
  const int error = read_all(*file, contents);
  system::close(*file);
  return error == 0 ? std::optional(std::move(contents.text)) : std::nullopt;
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

bool names_a_file(std::string_view path) {
  return !path.empty() && path != "-" && path != "/dev/null";
}

bool is_device(const std::string& path) {
  const std::optional<FileStatus> status = system::status(path);
  return status && !status->identity && !status->is_folder;
}

std::optional<FileIdentity> identify_path(const std::string& path) {
  const std::optional<FileStatus> status = path != "-" ? system::status(path) : std::nullopt;
  return status ? status->identity : std::nullopt;
}

std::string link_target(const std::string& path) {
  namespace fs = std::filesystem;
  fs::path target = path;
  std::error_code error;
  for (int step = 0; fs::is_symlink(target, error); ++step) {
    if (step == kMaxLinkSteps) {
      fail_to_write(path, ELOOP);
    }
    target = target.parent_path() / fs::read_symlink(target, error);
  }
  return target.string();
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

void write_draft(const std::string& path, const OutputFile& output) {
  const std::optional<File> file = system::open_to_write(path);
  if (!file) {
    fail_to_write(output.path, errno);
  }
  const int access_error =
      identify_path(output.path) && !system::copy_access(output.path, *file) ? errno : 0;
  const int write_error = fill(*file, access_error == 0 ? std::string_view(output.bytes) : "");
  if (const int error = access_error != 0 ? access_error : write_error) {
    std::remove(path.c_str());
    fail_to_write(output.path, error);
  }
}

void make_folders_for(std::span<const OutputFile> outputs) {
  for (const OutputFile& output : outputs) {
    const std::filesystem::path folder = std::filesystem::path(output.path).parent_path();
    std::error_code error;
    if (!folder.empty() && !std::filesystem::is_directory(folder, error)) {
      std::filesystem::create_directories(folder, error);
    }
    if (error) {
      fail("cannot make the folder '{}': {}", folder.string(), error.message());
    }
  }
}

std::string_view bytes_of(std::span<const uint32_t> words) {
  return {reinterpret_cast<const char*>(words.data()), words.size_bytes()};
}

void print(std::string_view text) {
  if (const int error = write_all(File::StandardOutput, text)) {
    fail("cannot write to the standard output: {}", std::strerror(error));
  }
}

void print_error(std::string_view text) { write_all(File::StandardError, text); }

bool error_stream_is_terminal() { return system::is_terminal(File::StandardError); }

}  // namespace gliss::cli
