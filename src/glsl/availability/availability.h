// Where a piece of the language exists. Every keyword, built-in and rule carries one of these.
//
//   since(400, 320) | Ext::ARB_gpu_shader5      in core from those versions, or by the extension
//   only(Ext::EXT_mesh_shader).in(Stage::Mesh)
//   since(110, 100).until(140, 300)             removed from the core profile, and from ESSL 3.00
//   only(Ext::EXT_ray_query).waived()           glslc takes it without the extension too
#pragma once

#include <array>
#include <cstdint>

#include "base/flags.h"
#include "gliss/stage.h"
#include "glsl/availability/extension.h"

namespace gliss::glsl {

using Stages = Flags<Stage, uint16_t>;

inline constexpr Stages kVertexPipeline = {Stage::Vertex, Stage::TessControl, Stage::TessEvaluation,
                                           Stage::Geometry};
inline constexpr Stages kWorkgroupStages = {Stage::Compute, Stage::Task, Stage::Mesh};
inline constexpr Stages kRayStages = {Stage::RayGeneration, Stage::Intersection, Stage::AnyHit,
                                      Stage::ClosestHit,    Stage::Miss,         Stage::Callable};
inline constexpr Stages kAllStages =
    kVertexPipeline | Stage::Fragment | kWorkgroupStages | kRayStages;

// The rule books that a shader can be read by.
enum class Rules : uint8_t {
  // GL_KHR_vulkan_glsl.
  Vulkan,
  // GL_EXT_vulkan_glsl_relaxed.
  RelaxedVulkan,
  // ARB_gl_spirv.
  OpenGLSpirv,
  // An OpenGL or OpenGL ES driver's own compiler.
  OpenGL,
  WebGL,
};

using RuleSet = Flags<Rules, uint8_t>;

inline constexpr RuleSet kVulkanRules = {Rules::Vulkan, Rules::RelaxedVulkan};
inline constexpr RuleSet kSpirvRules = kVulkanRules | Rules::OpenGLSpirv;
inline constexpr RuleSet kDriverRules = {Rules::OpenGL, Rules::WebGL};
inline constexpr RuleSet kOpenGLRules = kDriverRules | Rules::OpenGLSpirv;
inline constexpr RuleSet kAllRules = kSpirvRules | kDriverRules;

// For Context::tolerate: the rule books under which gliss takes all that glslc takes, and the one
// under which it takes what Mesa does. WebGL tolerates nothing, as browsers do not.
inline constexpr RuleSet kAsGlslc = kSpirvRules;
inline constexpr RuleSet kAsMesa = {Rules::OpenGL};

// A version that no shader has.
inline constexpr uint16_t kNever = 999;

struct Availability {
  uint16_t glsl_since = kNever;
  uint16_t essl_since = kNever;
  // The first versions without it. The compatibility profile removes nothing.
  uint16_t glsl_until = kNever;
  uint16_t essl_until = kNever;
  Stages stages = kAllStages;
  RuleSet rules = kAllRules;
  // glslc does not ask for its version or extension, so under kAsGlslc their lack is only pedantic.
  bool is_waived = false;
  // Any one of these stands in for the version. Unused places hold Ext::None.
  std::array<Ext, 6> extensions{};
  // Needed in addition to a version or one of `extensions`.
  Ext companion = Ext::None;

  constexpr Availability until(uint16_t glsl, uint16_t essl) const {
    Availability result = *this;
    result.glsl_until = glsl;
    result.essl_until = essl;
    return result;
  }

  constexpr Availability in(Stages only_stages) const {
    Availability result = *this;
    result.stages = only_stages;
    return result;
  }

  constexpr Availability under(RuleSet only_rules) const {
    Availability result = *this;
    result.rules = only_rules;
    return result;
  }

  constexpr Availability with(Ext also) const {
    Availability result = *this;
    result.companion = also;
    return result;
  }

  constexpr Availability waived() const {
    Availability result = *this;
    result.is_waived = true;
    return result;
  }

  friend constexpr Availability operator|(Availability availability, Ext extension) {
    size_t free = 0;
    while (availability.extensions.at(free) != Ext::None) {
      ++free;
    }
    availability.extensions.at(free) = extension;
    return availability;
  }
};

constexpr Availability since(uint16_t glsl, uint16_t essl) {
  return {.glsl_since = glsl, .essl_since = essl};
}

constexpr Availability desktop(uint16_t glsl) { return since(glsl, kNever); }
constexpr Availability es(uint16_t essl) { return since(kNever, essl); }
constexpr Availability only(Ext extension) { return Availability{} | extension; }

inline constexpr Availability kAlways = since(110, 100);
inline constexpr Availability kNowhere{};

}  // namespace gliss::glsl
