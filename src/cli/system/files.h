// The operating system's calls on files, in one form for posix.cpp and windows.cpp. As there, a
// call that fails leaves the reason in errno.
//
// The standard library's streams would not do: they cannot tell that two paths are one file, nor
// open one without emptying it, and they cost start-up time.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace gliss::cli {

// Equal for all paths and links of one file.
struct FileIdentity {
  uint64_t device = 0;
  uint64_t number = 0;

  friend std::strong_ordering operator<=>(const FileIdentity&, const FileIdentity&) = default;
};

namespace system {

enum class File : int { StandardInput, StandardOutput, StandardError };

struct FileStatus {
  // Only a regular file has one: a device or a pipe loses nothing when it is written.
  std::optional<FileIdentity> identity;
  // Of a regular file.
  uint64_t size = 0;
  bool is_folder = false;
};

std::optional<File> open_to_read(const std::string& path);
// Makes the file if there is none. One that exists keeps its contents.
std::optional<File> open_to_write(const std::string& path);
// Makes a file that did not exist. `path` ends in XXXXXX, which is replaced to make it unique.
std::optional<File> open_unique(std::string& path);
bool close(File file);

std::optional<FileStatus> status(File file);
// Does not wait for a writer if the path is a named pipe.
std::optional<FileStatus> status(const std::string& path);
bool is_terminal(File file);

// Each gives the number of bytes that it moved, which may be fewer than all.
std::optional<size_t> read(File file, std::span<char> bytes);
std::optional<size_t> write(File file, std::string_view bytes);
bool truncate(File file, uint64_t size);

// Gives `file` the owner and permissions of `model`, as far as this user may.
bool copy_access(const std::string& model, File file);

// Makes the standard streams carry bytes unchanged, and a failed write an error that can be
// reported. Call once, first.
void prepare_streams();

}  // namespace system
}  // namespace gliss::cli
