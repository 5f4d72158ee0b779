// The names by which command lines and configuration files know stages, limits and versions.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "gliss/export.h"
#include "gliss/limits.h"
#include "gliss/stage.h"
#include "gliss/target.h"

namespace gliss {

/// The stage's file extension, without the dot: "vert", "rchit".
GLISS_API std::string_view stage_extension(Stage stage);
/// Takes an extension or a long name, such as "vertex" or "closesthit".
GLISS_API std::optional<Stage> find_stage(std::string_view name);
/// The stage of "x.frag" or "x.frag.glsl".
GLISS_API std::optional<Stage> stage_of_path(std::string_view path);

GLISS_API std::string_view limit_name(Limit limit);
GLISS_API std::optional<Limit> find_limit(std::string_view name);

/// Takes "450", "450core", "150compatibility" or "310es". The version must exist.
GLISS_API std::optional<LanguageVersion> find_language_version(std::string_view name);

/// Takes the version word of a module's header.
GLISS_API std::optional<SpirvVersion> find_spirv_version(std::uint32_t word);

/// Every GLSL extension that gliss supports, in alphabetical order.
GLISS_API std::vector<std::string_view> supported_extensions();

/// The library's own version: "MAJOR.MINOR.PATCH". A null byte follows it.
GLISS_API std::string_view library_version();

}  // namespace gliss
