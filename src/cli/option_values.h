// The values that the flags of gliss, glslc and glslang have in common. Each fails on a bad one.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/flags.h"
#include "gliss/options.h"

namespace gliss::cli {

Stage read_stage(std::string_view name);
LanguageVersion read_language_version(std::string_view name);
// "vulkan1.2" or "opengl".
TargetEnv read_target_env(std::string_view name);
// `prefix`, then "1.4".
SpirvVersion read_spirv_version(std::string_view name, std::string_view prefix);

// "NAME", which is defined as empty, or "NAME=VALUE".
Macro read_macro(std::string_view definition);

// Takes the next argument if it names a stage.
std::optional<Stage> take_stage(Arguments& arguments);

// Pairs of a name and a number, separated by white space.
void read_limits(std::string_view text, Limits& limits);
std::string list_limits(const Limits& limits);

}  // namespace gliss::cli
