// The language that one translation unit is written in, as its directives have set it so far.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/diagnostics.h"
#include "base/flags.h"
#include "gliss/limits.h"
#include "gliss/stage.h"
#include "gliss/target.h"
#include "glsl/availability/availability.h"
#include "glsl/availability/extension.h"

namespace gliss::glsl {

enum class ExtensionBehavior : uint8_t {
  Disable,
  // From `#extension all : warn`. The extension's features work, but it changes nothing by itself.
  WarnUnnamed,
  Warn,
  Enable,
};

constexpr bool warns(ExtensionBehavior behavior) {
  return behavior == ExtensionBehavior::WarnUnnamed || behavior == ExtensionBehavior::Warn;
}

enum class Pragma : uint8_t {
  InvariantAll,
  UseStorageBuffer,
  UseVulkanMemoryModel,
  UseVariablePointers,
  UseReplicatedComposites,
  Shader64BitIndexing,
  PromoteUint32Indices,
};

class Language {
 public:
  Language(Stage stage, Dialect dialect, Target target, const Limits& limits);

  Stage stage() const { return stage_; }
  Dialect dialect() const { return dialect_; }
  Rules rules() const { return rules_; }
  bool follows(RuleSet rule_set) const { return rule_set.has(rules_); }
  const Target& target() const { return target_; }
  const Limits& limits() const { return *limits_; }

  int version() const { return version_.number; }
  Profile profile() const { return version_.profile; }
  bool is_es() const { return version_.profile == Profile::Es; }
  void set_version(LanguageVersion version);
  // "GLSL 4.50" or "ESSL 3.10".
  std::string version_name() const;

  bool is_enabled(Ext extension) const { return behavior(extension) >= ExtensionBehavior::Warn; }
  ExtensionBehavior behavior(Ext extension) const {
    return behaviors_[static_cast<size_t>(extension)];
  }
  // Whether `#extension` may name it. As in glslc, the rule books for SPIR-V take any extension in
  // any version and profile; a driver takes only those that it would advertise.
  bool can_enable(Ext extension) const;
  // Whether the extension is meant for this profile, and the device may have it.
  bool advertises(Ext extension) const;
  // Whether a shader that tests for the extension is to find it.
  bool has_macro(Ext extension) const;
  // Says which extensions the device has. The others are no longer advertised.
  void set_device_extensions(const std::bitset<kExtensionCount>& extensions) {
    device_extensions_ = extensions;
  }
  // Also sets the extensions that this one implies.
  void set_behavior(Ext extension, ExtensionBehavior behavior);
  void warn_of_unnamed(Ext extension);

  // Changes whenever the answers of has() may have; lets callers cache them.
  uint32_t generation() const { return generation_; }

  bool has(const Availability& feature) const {
    return feature.stages.has(stage_) && follows(feature.rules) && !is_removed(feature) &&
           (is_in_version(feature) || supply_of(feature) != ExtensionBehavior::Disable) &&
           !lacks_companion(feature);
  }

  // Whether a shader may use the feature even where has() is false.
  bool waives(const Availability& feature) const {
    return feature.is_waived && feature.stages.has(stage_) && follows(feature.rules & kAsGlslc);
  }

  // Like has(), but reports a missing feature with the version or extension that would supply it,
  // and warns if only an extension set to `warn` supplies it. A waived feature passes, with a
  // pedantic warning. `what` is the message's subject, such as "'fma'" or "an array of arrays".
  bool require(const Availability& feature, Span span, std::string_view what,
               Diagnostics& diagnostics) const;

  // Why has() is false, as the rest of a sentence about the feature: "requires GLSL 4.00 or
  // '#extension GL_ARB_gpu_shader5 : enable'", "is not available in vertex shaders".
  std::string explain_absence(const Availability& feature) const;

  // Gives the report a remedy for each `#extension` that explain_absence() names.
  void offer_extensions(const Availability& feature, Report& report) const;

  Flags<Pragma> pragmas() const { return pragmas_; }
  void add_pragma(Pragma pragma) { pragmas_.add(pragma); }

 private:
  bool is_in_version(const Availability& feature) const {
    return version() >= (is_es() ? feature.essl_since : feature.glsl_since);
  }
  bool is_removed(const Availability& feature) const {
    return version() >= (is_es() ? feature.essl_until : feature.glsl_until) &&
           profile() != Profile::Compatibility && !is_enabled(Ext::ARB_compatibility);
  }
  bool lacks_companion(const Availability& feature) const {
    return feature.companion != Ext::None &&
           behavior(feature.companion) == ExtensionBehavior::Disable;
  }
  // The most permissive behaviour among the extensions that supply the feature.
  ExtensionBehavior supply_of(const Availability& feature) const;
  // The extension, set to `warn`, without which an available feature would be missing.
  Ext extension_to_warn_of(const Availability& feature) const;
  std::string list_remedies(const Availability& feature) const;

  Stage stage_;
  Dialect dialect_;
  Rules rules_;
  Target target_;
  const Limits* limits_;
  LanguageVersion version_;
  Flags<Pragma> pragmas_;
  uint32_t generation_ = 1;
  std::array<ExtensionBehavior, kExtensionCount> behaviors_{};
  std::optional<std::bitset<kExtensionCount>> device_extensions_;
};

// "GLSL 4.50" or "ESSL 3.10".
std::string version_name(int number, bool is_es);

// "vertex", "tessellation control" and so on.
std::string_view stage_name(Stage stage);

}  // namespace gliss::glsl
