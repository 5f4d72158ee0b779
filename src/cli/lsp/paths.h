// Files by their paths and by their URIs.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gliss::cli::lsp {

// The one name of a file, however it is reached: absolute, with links resolved, and with `/`.
std::string canonical_path(const std::string& path);
// Empty for the root.
std::string folder_of(std::string_view path);
std::string_view file_name_of(std::string_view path);
bool is_under(std::string_view path, std::string_view folder);

// Absent for a scheme other than `file`, such as that of a document that was never saved.
std::optional<std::string> path_of_uri(std::string_view uri);
std::string uri_of_path(std::string_view path);

}  // namespace gliss::cli::lsp
