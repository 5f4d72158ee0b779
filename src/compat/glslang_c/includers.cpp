#include "compat/glslang_c/includers.h"

#include <fstream>
#include <iterator>
#include <memory>
#include <ranges>
#include <system_error>

namespace gliss::compat {

IncludeResult InputIncluder::ask(Search search, const char* name, const char* requester,
                                 size_t depth) {
  if (callbacks_.include_local == nullptr && callbacks_.include_system == nullptr) {
    return search == Search::Local ? read_from_disk(name, requester, depth) : IncludeResult();
  }
  const glsl_include_local_func callback =
      search == Search::Local ? callbacks_.include_local : callbacks_.include_system;
  const auto release = [this](glsl_include_result_t* given) {
    if (callbacks_.free_include_result != nullptr) {
      callbacks_.free_include_result(context_, given);
    }
  };
  const std::unique_ptr<glsl_include_result_t, decltype(release)> answer(
      callback != nullptr ? callback(context_, name, requester, depth) : nullptr, release);
  if (!answer) {
    return {};
  }
  return copy_answer(answer->header_name != nullptr ? answer->header_name : "", answer->header_data,
                     answer->header_length);
}

IncludeResult InputIncluder::read_from_disk(const char* name, const char* requester, size_t depth) {
  open_folders_.resize(depth);
  open_folders_.back() = std::filesystem::path(requester).parent_path();
  for (const std::filesystem::path& folder : std::views::reverse(open_folders_)) {
    const std::filesystem::path path = folder / name;
    std::error_code error;
    if (std::filesystem::is_regular_file(path, error)) {
      std::ifstream file(path, std::ios::binary);
      if (!file) {
        return {.error = "'" + path.generic_string() + "' cannot be read"};
      }
      return {path.generic_string(), {std::istreambuf_iterator<char>(file), {}}};
    }
  }
  return {};
}

IncludeResult OnceIncluder::include(const IncludeRequest& request) {
  // Another preamble may lead to other directives.
  if (next_ == answers_.size() || answers_[next_].name != request.name) {
    if (client_ == nullptr) {
      return {.error = "the shader has changed since it was preprocessed"};
    }
    answers_.resize(next_);
    answers_.push_back({std::string(request.name), client_->include(request)});
  }
  return answers_[next_++].result;
}

}  // namespace gliss::compat
