// Takes paths apart and joins them, as text.
#pragma once

#include <string>
#include <string_view>

namespace gliss::cli {

std::string working_folder();

// The name without its folders, and the folders with their last separator.
std::string_view file_name_of(std::string_view path);
std::string_view folder_of(std::string_view path);
// `path` itself if it is absolute or "-", or if the folder is empty.
std::string join_path(std::string_view folder, std::string_view path);

}  // namespace gliss::cli
