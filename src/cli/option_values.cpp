#include "cli/option_values.h"

#include <algorithm>

#include "base/limit_text.h"
#include "gliss/names.h"

namespace gliss::cli {
namespace {

constexpr Choice<TargetEnv> kTargetEnvs[] = {
    {"vulkan", TargetEnv::Vulkan1_0},    {"vulkan1.0", TargetEnv::Vulkan1_0},
    {"vulkan1.1", TargetEnv::Vulkan1_1}, {"vulkan1.2", TargetEnv::Vulkan1_2},
    {"vulkan1.3", TargetEnv::Vulkan1_3}, {"vulkan1.4", TargetEnv::Vulkan1_4},
    {"opengl", TargetEnv::OpenGL4_5},    {"opengl4.5", TargetEnv::OpenGL4_5},
};

constexpr Choice<SpirvVersion> kSpirvVersions[] = {
    {"1.0", SpirvVersion::V1_0}, {"1.1", SpirvVersion::V1_1}, {"1.2", SpirvVersion::V1_2},
    {"1.3", SpirvVersion::V1_3}, {"1.4", SpirvVersion::V1_4}, {"1.5", SpirvVersion::V1_5},
    {"1.6", SpirvVersion::V1_6},
};

void set_limit(const LimitSetting& setting, Limits& limits) {
  const auto& [name, text, value] = setting;
  const std::optional<Limit> limit = find_limit(name);
  const auto* end_of_switches = std::end(kIndexingSwitches);
  if (!limit &&
      std::find(std::begin(kIndexingSwitches), end_of_switches, name) == end_of_switches) {
    fail("unknown limit '{}'", name);
  }
  if (!value) {
    fail("the limit '{}' needs an integer, not '{}'", name, text);
  }
  if (limit) {
    limits.set(*limit, *value);
  } else if (*value == 0) {
    fail("'{} 0' is not supported: 'gliss --dialect=webgl1' applies all of Appendix A", name);
  }
}

}  // namespace

Stage read_stage(std::string_view name) {
  const std::optional<Stage> stage = find_stage(name);
  if (!stage) {
    std::string names;
    for (int i = 0; i < kStageCount; ++i) {
      names.append(i == 0 ? "" : ", ").append(stage_extension(static_cast<Stage>(i)));
    }
    fail("unknown stage '{}': use one of {}", name, names);
  }
  return *stage;
}

LanguageVersion read_language_version(std::string_view name) {
  const std::optional<LanguageVersion> version = find_language_version(name);
  if (!version) {
    fail("unknown language version '{}': use one such as 450, 330core or 310es", name);
  }
  return *version;
}

TargetEnv read_target_env(std::string_view name) {
  if (name == "opengl_compat") {
    fail("the target 'opengl_compat' is not supported: SPIR-V has no compatibility profile");
  }
  return choose(kTargetEnvs, name, "target");
}

SpirvVersion read_spirv_version(std::string_view name, std::string_view prefix) {
  if (!name.starts_with(prefix)) {
    fail("unknown SPIR-V version '{}': use {}1.0 to {}1.6", name, prefix, prefix);
  }
  return choose(kSpirvVersions, name.substr(prefix.size()), "SPIR-V version");
}

Macro read_macro(std::string_view definition) {
  const std::string_view name = definition.substr(0, definition.find('='));
  if (name.empty()) {
    fail("the definition '{}' has no macro name", definition);
  }
  definition.remove_prefix(std::min(name.size() + 1, definition.size()));
  return {std::string(name), std::string(definition)};
}

std::optional<Stage> take_stage(Arguments& arguments) {
  const std::optional<Stage> stage = find_stage(arguments.peek());
  if (stage) {
    arguments.next();
  }
  return stage;
}

void read_limits(std::string_view text, Limits& limits) {
  for_each_limit_setting(text, [&](const LimitSetting& setting) { set_limit(setting, limits); });
}

std::string list_limits(const Limits& limits) {
  std::string text;
  for (size_t i = 0; i < kLimitCount; ++i) {
    const auto limit = static_cast<Limit>(i);
    text += gliss::format("{} {}\n", limit_name(limit), limits[limit]);
  }
  return text;
}

}  // namespace gliss::cli
