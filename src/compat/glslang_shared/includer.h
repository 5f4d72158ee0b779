// How glslang asks a client for an included file, in either of its interfaces.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "gliss/includer.h"

namespace gliss::compat {

class ClientIncluder : public Includer {
 public:
  // "name" is sought as a local file and then as a system one, and <name> only as the second.
  IncludeResult include(const IncludeRequest& request) final {
    const std::string name(request.name);
    const std::string requester(request.requester);
    const auto depth = static_cast<size_t>(request.depth);
    IncludeResult local;
    if (!request.angled) {
      local = ask(Search::Local, name.c_str(), requester.c_str(), depth);
      if (local.found()) {
        return local;
      }
    }
    IncludeResult system = ask(Search::System, name.c_str(), requester.c_str(), depth);
    return system.found() || !system.error.empty() ? std::move(system) : std::move(local);
  }

 protected:
  enum class Search { Local, System };

  virtual IncludeResult ask(Search search, const char* name, const char* requester,
                            size_t depth) = 0;

  // Without a name the data is the reason for a failure. No data is an empty file.
  static IncludeResult copy_answer(std::string_view name, const char* data, size_t length) {
    std::string text = data != nullptr ? std::string(data, length) : std::string();
    if (name.empty()) {
      return {.error = std::move(text)};
    }
    return {std::string(name), std::move(text)};
  }
};

}  // namespace gliss::compat
