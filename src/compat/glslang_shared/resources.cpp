#include "compat/glslang_shared/resources.h"

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <optional>

#include "base/format.h"
#include "base/limit_text.h"
#include "base/printable.h"
#include "compat/glslang_shared/defaults.h"
#include "gliss/names.h"

namespace gliss::compat {
namespace {

constexpr Resources make_default_resources() {
  Resources resources{};
  for (size_t i = 0; i < kLimitCount; ++i) {
    resources.limits[i] = glslang_limits()[static_cast<Limit>(i)];
  }
  resources.switches.fill(true);
  return resources;
}

}  // namespace

const Resources& default_resources() {
  static constexpr Resources kDefaults = make_default_resources();
  return kDefaults;
}

Resources& writable_resources() {
  static Resources resources{};
  return resources;
}

std::string default_resources_text() {
  std::string text;
  for (size_t i = 0; i < kLimitCount; ++i) {
    text +=
        gliss::format("{} {}\n", limit_name(static_cast<Limit>(i)), default_resources().limits[i]);
  }
  return text + list_indexing_switches();
}

void decode_resources(std::string_view text, void* resource) {
  Resources decoded;
  std::memcpy(&decoded, resource, sizeof decoded);
  for_each_limit_setting(text, [&](const LimitSetting& setting) {
    const std::optional<Limit> limit = find_limit(setting.name);
    const auto* named_switch = std::ranges::find(kIndexingSwitches, setting.name);
    if (setting.value && limit) {
      decoded.limits[static_cast<size_t>(*limit)] = *setting.value;
    } else if (setting.value && named_switch != std::end(kIndexingSwitches)) {
      decoded.switches[static_cast<size_t>(named_switch - kIndexingSwitches)] = *setting.value != 0;
    } else {
      std::fprintf(stderr, "gliss: '%s %s' is not a limit and its number\n",
                   printable(setting.name).c_str(), printable(setting.text).c_str());
    }
  });
  std::memcpy(resource, &decoded, sizeof decoded);
}

}  // namespace gliss::compat
