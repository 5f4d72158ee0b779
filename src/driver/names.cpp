#include "gliss/names.h"

#include <algorithm>
#include <charconv>

#include "base/sort.h"
#include "base/stage_words.h"
#include "glsl/availability/extension.h"
#include "glsl/availability/versions.h"

namespace gliss {
namespace {

// In the order of Stage.
constexpr std::string_view kStageExtensions[kStageCount] = {
    "vert", "tesc", "tese", "geom",  "frag",  "comp",  "task",
    "mesh", "rgen", "rint", "rahit", "rchit", "rmiss", "rcall",
};

#define GLISS_LIMIT_TEXT(name, value) #name,
constexpr std::string_view kLimitNames[kLimitCount] = {GLISS_FOR_EACH_LIMIT(GLISS_LIMIT_TEXT)};
#undef GLISS_LIMIT_TEXT

}  // namespace

std::string_view stage_extension(Stage stage) {
  return kStageExtensions[static_cast<size_t>(stage)];
}

std::optional<Stage> find_stage(std::string_view name) {
  for (size_t i = 0; i < kStageCount; ++i) {
    if (name == kStageExtensions[i]) {
      return static_cast<Stage>(i);
    }
  }
  return find_stage_by_word(name);
}

std::optional<Stage> stage_of_path(std::string_view path) {
  constexpr std::string_view kGlsl = ".glsl";
  if (path.ends_with(kGlsl)) {
    path.remove_suffix(kGlsl.size());
  }
  const size_t dot = path.rfind('.');
  if (dot == std::string_view::npos) {
    return std::nullopt;
  }
  const std::string_view extension = path.substr(dot + 1);
  const std::optional<Stage> stage = find_stage(extension);
  return stage && stage_extension(*stage) == extension ? stage : std::nullopt;
}

std::string_view limit_name(Limit limit) { return kLimitNames[static_cast<size_t>(limit)]; }

std::optional<Limit> find_limit(std::string_view name) {
  const auto* found = std::find(std::begin(kLimitNames), std::end(kLimitNames), name);
  if (found == std::end(kLimitNames)) {
    return std::nullopt;
  }
  return static_cast<Limit>(found - kLimitNames);
}

std::optional<LanguageVersion> find_language_version(std::string_view name) {
  int number = 0;
  const char* end = std::from_chars(name.data(), name.data() + name.size(), number).ptr;
  const std::string_view profile = name.substr(static_cast<size_t>(end - name.data()));
  if (glsl::is_essl_version(number) && (profile == "es" || profile.empty())) {
    return LanguageVersion{number, Profile::Es};
  }
  if (glsl::is_glsl_version(number) && (profile == "core" || profile.empty())) {
    return LanguageVersion{number, Profile::Core};
  }
  if (glsl::is_glsl_version(number) && profile == "compatibility") {
    return LanguageVersion{number, Profile::Compatibility};
  }
  return std::nullopt;
}

std::optional<SpirvVersion> find_spirv_version(uint32_t word) {
  const auto version = static_cast<SpirvVersion>(word);
  const bool exists =
      version >= SpirvVersion::V1_0 && version <= SpirvVersion::V1_6 && word % 0x100 == 0;
  return exists ? std::optional(version) : std::nullopt;
}

std::vector<std::string_view> supported_extensions() {
  std::vector<std::string_view> names;
  for (size_t i = 1; i < glsl::kExtensionCount; ++i) {
    names.push_back(glsl::extension_name(static_cast<glsl::Ext>(i)));
  }
  sort_stably(names);
  return names;
}

std::string_view library_version() { return GLISS_VERSION; }

}  // namespace gliss
