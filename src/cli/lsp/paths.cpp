#include "cli/lsp/paths.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <filesystem>

#include "base/format.h"

namespace gliss::cli::lsp {
namespace {

constexpr std::string_view kFileScheme = "file:";

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    uint8_t byte = 0;
    const bool is_escape = text.size() >= 3 && text[0] == '%' &&
                           std::from_chars(&text[1], &text[2] + 1, byte, 16).ptr == &text[2] + 1;
    decoded += is_escape ? static_cast<char>(byte) : text[0];
    text.remove_prefix(is_escape ? 3 : 1);
  }
  return decoded;
}

// RFC 3986 section 2.3, and the two characters that a path needs.
bool stands_for_itself(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= '0' && byte <= '9') || std::string_view("-._~/:").find(byte) != std::string::npos;
}

}  // namespace

std::string canonical_path(const std::string& path) {
  std::error_code error;
  const std::filesystem::path resolved = std::filesystem::weakly_canonical(path, error);
  std::string text =
      (error ? std::filesystem::path(path).lexically_normal() : resolved).generic_string();
  if (text.size() > 1 && text.ends_with('/')) {
    text.pop_back();
  }
  return text;
}

std::string folder_of(std::string_view path) {
  const size_t slash = path.rfind('/');
  if (slash == std::string_view::npos || slash + 1 == path.size()) {
    return {};
  }
  // The root, or that of a drive, keeps its slash.
  const bool is_root = slash == path.find('/');
  return std::string(path.substr(0, slash + (is_root ? 1 : 0)));
}

std::string_view file_name_of(std::string_view path) {
  return path.substr(path.find_last_of("/\\") + 1);
}

bool is_under(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) &&
         (folder.ends_with('/') || path.size() == folder.size() || path[folder.size()] == '/');
}

std::optional<std::string> path_of_uri(std::string_view uri) {
  if (!uri.starts_with(kFileScheme)) {
    return std::nullopt;
  }
  uri.remove_prefix(kFileScheme.size());
  // RFC 8089 section 2: either stands for this machine. Another host stays, as in `//host/share`.
  for (const std::string_view local : {"///", "//localhost/"}) {
    uri.remove_prefix(uri.starts_with(local) ? local.size() - 1 : 0);
  }
  std::string path = percent_decoded(uri);
  // "/c:/shaders", where the system has drives.
  if (path.starts_with('/') && !path.starts_with("//") &&
      std::filesystem::path(path.substr(1)).has_root_name()) {
    path.erase(0, 1);
  }
  const bool is_usable =
      path.find('\0') == std::string::npos && std::filesystem::path(path).is_absolute();
  return is_usable ? std::optional(path) : std::nullopt;
}

std::string uri_of_path(std::string_view path) {
  std::string uri(kFileScheme);
  if (!path.starts_with("//")) {
    uri += path.starts_with('/') ? "//" : "///";
  }
  for (const char byte : path) {
    uri += stands_for_itself(byte) ? std::string(1, byte)
                                   : format("%{:02X}", static_cast<uint8_t>(byte));
  }
  return uri;
}

}  // namespace gliss::cli::lsp
