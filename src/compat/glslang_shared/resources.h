// glslang's struct of limits. TBuiltInResource and glslang_resource_t are the same bytes, which
// programs cast between.
#pragma once

#include <array>
#include <cstring>
#include <string>
#include <string_view>

#include "compat/glslang_shared/settings.h"

namespace gliss::compat {

// Either struct, seen as the arrays that it is.
struct Resources {
  LimitValues limits;
  std::array<bool, sizeof(glslang_limits_t)> switches;
};

// These two are for the C and C++ interfaces to hand out.
const Resources& default_resources();
Resources& writable_resources();

// Takes either struct, or null for the defaults. Programs leave the limits that they do not need
// uninitialised, so this copies bytes and looks at none.
template <typename Resource>
LimitValues limits_of(const Resource* resource) {
  static_assert(sizeof(Resource) == sizeof(Resources));
  LimitValues limits = default_resources().limits;
  if (resource != nullptr) {
    std::memcpy(limits.data(), resource, sizeof limits);
  }
  return limits;
}

// Lines of `Name value`, as in a .conf file.
std::string default_resources_text();
// Changes the struct at `resource` as such text says. glslang's function has no result, so a
// mistake goes to the error stream.
void decode_resources(std::string_view text, void* resource);

}  // namespace gliss::compat
