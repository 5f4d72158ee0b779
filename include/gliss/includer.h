// How `#include` finds text. The library never opens a file itself.
#pragma once

#include <string>
#include <string_view>

#include "gliss/export.h"

namespace gliss {

struct IncludeRequest {
  /// The text between the quotes or angle brackets.
  std::string_view name;
  /// Whether the directive says `<name>` rather than `"name"`.
  bool angled = false;
  /// The resolved name of the file that holds the directive, whatever `#line` has called it.
  std::string_view requester;
  /// 1 for a directive in the main file, 2 in a file that it includes, and so on.
  int depth = 1;
};

struct IncludeResult {
  /// Identifies the file in messages, dependencies and `#pragma once`. Empty on failure.
  std::string resolved_name;
  std::string text;
  /// On failure, the reason.
  std::string error;

  bool found() const { return !resolved_name.empty(); }
};

/// Called on the compiling thread. One that is shared between threads must be thread-safe.
class GLISS_API Includer {
 public:
  virtual ~Includer() = default;
  virtual IncludeResult include(const IncludeRequest& request) = 0;
};

}  // namespace gliss
