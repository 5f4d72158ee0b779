#include "glsl/availability/language.h"

#include <algorithm>
#include <vector>

#include "base/format.h"
#include "base/static_table.h"
#include "glsl/availability/glslc_macros.h"

namespace gliss::glsl {
namespace {

constexpr InlineText<23> kStageNames[kStageCount] = {
    "vertex",
    "tessellation control",
    "tessellation evaluation",
    "geometry",
    "fragment",
    "compute",
    "task",
    "mesh",
    "ray generation",
    "intersection",
    "any-hit",
    "closest-hit",
    "miss",
    "callable",
};

Rules rules_for(Dialect dialect, Target target) {
  switch (dialect) {
    case Dialect::Native:
      return target.is_vulkan() ? Rules::Vulkan : Rules::OpenGLSpirv;
    case Dialect::Relaxed:
      return Rules::RelaxedVulkan;
    case Dialect::OpenGL:
      return Rules::OpenGL;
    case Dialect::WebGL1:
    case Dialect::WebGL2:
      break;
  }
  return Rules::WebGL;
}

std::string_view rules_name(Rules rules) {
  switch (rules) {
    case Rules::Vulkan:
    case Rules::RelaxedVulkan:
      return "GLSL for Vulkan";
    case Rules::OpenGLSpirv:
      return "GLSL for OpenGL's SPIR-V";
    case Rules::OpenGL:
      return "GLSL for OpenGL";
    case Rules::WebGL:
      break;
  }
  return "WebGL";
}

std::string directive_for(Ext extension) {
  return format("'#extension {} : enable'", extension_name(extension));
}

// "a", "a or b", "a, b or c".
std::string join_alternatives(const std::vector<std::string>& alternatives) {
  std::string text;
  for (size_t index = 0; index < alternatives.size(); ++index) {
    if (index > 0) {
      text += index + 1 == alternatives.size() ? " or " : ", ";
    }
    text += alternatives[index];
  }
  return text;
}

}  // namespace

Language::Language(Stage stage, Dialect dialect, Target target, const Limits& limits)
    : stage_(stage),
      dialect_(dialect),
      rules_(rules_for(dialect, target)),
      target_(target),
      limits_(&limits) {}

void Language::set_version(LanguageVersion version) {
  version_ = version;
  // Drivers have always had this one on by default, and old shaders rely on that.
  if (rules_ == Rules::OpenGL && advertises(Ext::ARB_texture_rectangle)) {
    set_behavior(Ext::ARB_texture_rectangle, ExtensionBehavior::Enable);
  }
  ++generation_;
}

std::string Language::version_name() const { return glsl::version_name(version(), is_es()); }

bool Language::can_enable(Ext extension) const {
  return follows(kSpirvRules) ? follows(extension_availability(extension).rules)
                              : advertises(extension);
}

bool Language::advertises(Ext extension) const {
  const Availability& where = extension_availability(extension);
  if (!follows(where.rules)) {
    return false;
  }
  if (follows(kSpirvRules)) {
    return (is_es() ? where.essl_since : where.glsl_since) != kNever;
  }
  return is_in_version(where) && !is_removed(where) &&
         (!device_extensions_ || (*device_extensions_)[static_cast<size_t>(extension)]);
}

bool Language::has_macro(Ext extension) const {
  if (follows(kSpirvRules)) {
    return advertises(extension) && !glslc_omits_macro(extension, is_es(), version());
  }
  // A shader that tests for an extension can do without it, so the macro must not lead it into code
  // that has no form in Vulkan, or that needs a render pass which the host has not agreed to make.
  return advertises(extension) && extension != Ext::ARB_bindless_texture &&
         (extension != Ext::EXT_shader_framebuffer_fetch || device_extensions_);
}

void Language::set_behavior(Ext extension, ExtensionBehavior behavior) {
  behaviors_[static_cast<size_t>(extension)] = behavior;
  for (const Ext implied : implied_extensions(extension)) {
    set_behavior(implied, behavior);
  }
  ++generation_;
}

void Language::warn_of_unnamed(Ext extension) {
  behaviors_[static_cast<size_t>(extension)] = ExtensionBehavior::WarnUnnamed;
  ++generation_;
}

ExtensionBehavior Language::supply_of(const Availability& feature) const {
  ExtensionBehavior best = ExtensionBehavior::Disable;
  for (const Ext extension : feature.extensions) {
    if (extension == Ext::None) {
      break;
    }
    best = std::max(best, behavior(extension));
  }
  return best;
}

Ext Language::extension_to_warn_of(const Availability& feature) const {
  if (warns(behavior(feature.companion))) {
    return feature.companion;
  }
  if (is_in_version(feature) || !warns(supply_of(feature))) {
    return Ext::None;
  }
  return *std::find_if(feature.extensions.begin(), feature.extensions.end(),
                       [this](Ext extension) { return warns(behavior(extension)); });
}

bool Language::require(const Availability& feature, Span span, std::string_view what,
                       Diagnostics& diagnostics) const {
  // GLSL 4.60 section 3.3: a shader has only what its version and its enabled extensions give it.
  if (!has(feature)) {
    constexpr DiagnosticName kName = "feature-unavailable"_diag;
    if (waives(feature)) {
      diagnostics.pedantic(span, kName, "{} {}", what, explain_absence(feature));
      return true;
    }
    offer_extensions(feature,
                     diagnostics.error(span, kName, "{} {}", what, explain_absence(feature)));
    return false;
  }
  // The same section: `warn` asks for a warning at each use that no other extension covers.
  if (const Ext extension = extension_to_warn_of(feature); extension != Ext::None) {
    diagnostics.warning(span, "extension-used"_diag, "{} uses extension {}", what,
                        extension_name(extension));
  }
  return true;
}

std::string Language::list_remedies(const Availability& feature) const {
  std::vector<std::string> remedies;
  const int first_version = is_es() ? feature.essl_since : feature.glsl_since;
  if (first_version != kNever) {
    remedies.push_back(glsl::version_name(first_version, is_es()));
  }
  for (const Ext extension : feature.extensions) {
    if (advertises(extension)) {
      remedies.push_back(directive_for(extension));
    }
  }
  return join_alternatives(remedies);
}

std::string Language::explain_absence(const Availability& feature) const {
  if (!follows(feature.rules)) {
    return format("is not available in {}", rules_name(rules_));
  }
  if (!feature.stages.has(stage_)) {
    return format("is not available in {} shaders", stage_name(stage_));
  }
  if (is_removed(feature)) {
    const int last = is_es() ? feature.essl_until : feature.glsl_until;
    return format("was removed {} {}", is_es() ? "in" : "from the core profile in",
                  glsl::version_name(last, is_es()));
  }

  if (is_in_version(feature) || supply_of(feature) != ExtensionBehavior::Disable) {
    return lacks_companion(feature) ? "requires " + directive_for(feature.companion)
                                    : "is available";
  }
  const std::string remedies = list_remedies(feature);
  if (remedies.empty()) {
    return format("is not available in {}", version_name());
  }
  return lacks_companion(feature)
             ? format("requires {}, and {}", remedies, directive_for(feature.companion))
             : "requires " + remedies;
}

void Language::offer_extensions(const Availability& feature, Report& report) const {
  if (!follows(feature.rules) || !feature.stages.has(stage_) || is_removed(feature)) {
    return;
  }
  if (!is_in_version(feature) && supply_of(feature) == ExtensionBehavior::Disable) {
    for (const Ext extension : feature.extensions) {
      if (advertises(extension)) {
        report.remedy(Remedy::Kind::EnableExtension, extension_name(extension));
      }
    }
  } else if (lacks_companion(feature)) {
    report.remedy(Remedy::Kind::EnableExtension, extension_name(feature.companion));
  }
}

std::string version_name(int number, bool is_es) {
  return format("{} {}.{:02}", is_es ? "ESSL" : "GLSL", number / 100, number % 100);
}

std::string_view stage_name(Stage stage) { return kStageNames[static_cast<size_t>(stage)].view(); }

}  // namespace gliss::glsl
