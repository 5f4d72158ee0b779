// For MSVC and MinGW. Paths are UTF-8, because packaging/windows.manifest makes that the code page.
#ifdef _WIN32

#include <algorithm>
#include <cerrno>
#include <filesystem>

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include "cli/system/files.h"

namespace gliss::cli::system {
namespace {

// The C library counts bytes in an int.
constexpr size_t kMaxBytesAtOnce = size_t{1} << 30;

int descriptor(File file) { return static_cast<int>(file); }

HANDLE handle(File file) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor(file))); }

std::optional<File> open_with(const std::string& path, int flags) {
  const int result = _open(path.c_str(), flags | _O_BINARY, _S_IREAD | _S_IWRITE);
  // Windows says of a folder only that access is denied.
  std::error_code ignored;
  if (result < 0 && errno == EACCES && std::filesystem::is_directory(path, ignored)) {
    errno = EISDIR;
  }
  return result < 0 ? std::nullopt : std::optional(static_cast<File>(result));
}

std::optional<size_t> counted(int result) {
  return result < 0 ? std::nullopt : std::optional(static_cast<size_t>(result));
}

unsigned at_once(size_t size) { return static_cast<unsigned>(std::min(size, kMaxBytesAtOnce)); }

// Not from fstat(), which gives every file the inode 0.
FileStatus describe(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION found{};
  if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &found)) {
    return {};
  }
  if ((found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
    return {.is_folder = true};
  }
  return {.identity = FileIdentity{found.dwVolumeSerialNumber,
                                   uint64_t{found.nFileIndexHigh} << 32 | found.nFileIndexLow},
          .size = uint64_t{found.nFileSizeHigh} << 32 | found.nFileSizeLow};
}

}  // namespace

std::optional<File> open_to_read(const std::string& path) { return open_with(path, _O_RDONLY); }

std::optional<File> open_to_write(const std::string& path) {
  return open_with(path, _O_WRONLY | _O_CREAT);
}

std::optional<File> open_unique(std::string& path) {
  // The name is free when it is chosen, but another thread may take it first.
  const std::string pattern = path;
  std::optional<File> file;
  do {
    path = pattern;
    if (_mktemp_s(path.data(), path.size() + 1) != 0) {
      return std::nullopt;
    }
    file = open_with(path, _O_WRONLY | _O_CREAT | _O_EXCL);
  } while (!file && errno == EEXIST);
  return file;
}

bool close(File file) { return _close(descriptor(file)) == 0; }

std::optional<FileStatus> status(File file) { return describe(handle(file)); }

std::optional<FileStatus> status(const std::string& path) {
  const HANDLE file =
      CreateFileA(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                  OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (file == INVALID_HANDLE_VALUE) {
    errno = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
    return std::nullopt;
  }
  const FileStatus found = describe(file);
  CloseHandle(file);
  return found;
}

bool is_terminal(File file) { return _isatty(descriptor(file)) != 0; }

std::optional<size_t> read(File file, std::span<char> bytes) {
  return counted(_read(descriptor(file), bytes.data(), at_once(bytes.size())));
}

std::optional<size_t> write(File file, std::string_view bytes) {
  return counted(_write(descriptor(file), bytes.data(), at_once(bytes.size())));
}

bool truncate(File file, uint64_t size) {
  return _chsize_s(descriptor(file), static_cast<int64_t>(size)) == 0;
}

// A new file takes its access from its folder, as the model did.
bool copy_access(const std::string& /*model*/, File /*file*/) { return true; }

void prepare_streams() {
  _setmode(descriptor(File::StandardInput), _O_BINARY);
  _setmode(descriptor(File::StandardOutput), _O_BINARY);
}

}  // namespace gliss::cli::system

#endif
