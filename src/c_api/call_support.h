// What the functions of gliss.h that do the work have in common.
#pragma once

#include <memory>
#include <new>
#include <string>
#include <string_view>
#include <utility>

#include "base/diagnostic_name.h"
#include "c_api/objects.h"

namespace gliss::c_api {

// The options of one call, and their includer.
class Settings final : Includer {
 public:
  explicit Settings(const gliss_options* given) : given_(given) {
    if (given != nullptr) {
      options = given->compiling;
      options.includer = given->include != nullptr ? this : nullptr;
    }
  }

  CompileOptions options;

 private:
  IncludeResult include(const IncludeRequest& request) override {
    const std::string name(request.name);
    const std::string requester(request.requester);
    const gliss_include_request question{name.c_str(), requester.c_str(), request.depth,
                                         request.angled};
    gliss_include_reply reply;
    given_->include(given_->include_context, &question, &reply);
    if (reply.ran_out_of_memory) {
      throw std::bad_alloc();
    }
    return std::move(reply.result);
  }

  const gliss_options* given_;
};

inline Source view_of(const gliss_source& source) {
  return {source.name != nullptr ? source.name : "", {source.text, source.size}};
}

template <typename Fill>
gliss_result* make_result(const Fill& fill) {
  try {
    auto result = std::make_unique<gliss_result>();
    fill(*result);
    return result.release();
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

inline LinkOptions link_options(const gliss_options* given) {
  LinkOptions options;
  if (given != nullptr) {
    options = given->linking;
    options.keep_uncalled = given->compiling.keep_uncalled;
  }
  return options;
}

// Fails the result, for a call that cannot be made as asked. `name` is that of the source.
inline void refuse_request(gliss_result& result, std::string_view name, std::string message) {
  result.add_diagnostics({{{.range = {std::string(name)},
                            .message = std::move(message),
                            .name = std::string("bad-request"_diag.text)}}});
}

}  // namespace gliss::c_api
