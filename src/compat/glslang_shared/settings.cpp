#include "compat/glslang_shared/settings.h"

#include <algorithm>
#include <string>

#include "gliss/names.h"

namespace gliss::compat {
namespace {

// In the order of glslang_stage_t.
constexpr Stage kStages[] = {
    Stage::Vertex,  Stage::TessControl,   Stage::TessEvaluation, Stage::Geometry, Stage::Fragment,
    Stage::Compute, Stage::RayGeneration, Stage::Intersection,   Stage::AnyHit,   Stage::ClosestHit,
    Stage::Miss,    Stage::Callable,      Stage::Task,           Stage::Mesh};

constexpr std::string_view kNoHlsl = "HLSL is not supported: gliss compiles GLSL";

struct RefusedBit {
  int bit;
  std::string_view reason;
};

// The bits that are neither here nor applied change nothing in a valid GLSL shader: they are for
// HLSL's source, or ask for what gliss always does, or for less strictness.
constexpr RefusedBit kRefusedBits[] = {
    {GLSLANG_MSG_READ_HLSL_BIT, kNoHlsl},
    {GLSLANG_MSG_AST_BIT,
     "EShMsgAST (GLSLANG_MSG_AST_BIT) is not supported: gliss lists no syntax tree"},
    {GLSLANG_MSG_BUILTIN_SYMBOL_TABLE_BIT,
     "EShMsgBuiltinSymbolTable (GLSLANG_MSG_BUILTIN_SYMBOL_TABLE_BIT) is not supported"},
};

// Clients say which rules they want in any one of several ways.
void choose_rules(const ParseSettings& settings, CompileOptions& options) {
  if ((settings.messages & GLSLANG_MSG_VULKAN_RULES_BIT) != 0 ||
      settings.client == GLSLANG_CLIENT_VULKAN || settings.dialect == GLSLANG_CLIENT_VULKAN) {
    // Some pass their device's API version, which may be a future one.
    const uint32_t minor = (settings.client_version >> 12) & 0x3FF;
    options.target.env =
        static_cast<TargetEnv>(std::min(minor, static_cast<uint32_t>(TargetEnv::Vulkan1_4)));
    options.dialect = settings.is_relaxed ? Dialect::Relaxed : Dialect::Native;
  } else if ((settings.messages & GLSLANG_MSG_SPV_RULES_BIT) != 0 ||
             settings.target_language == GLSLANG_TARGET_SPV ||
             (settings.dialect == GLSLANG_CLIENT_OPENGL && settings.dialect_version > 0)) {
    options.target.env = TargetEnv::OpenGL4_5;
  } else {
    options.dialect = Dialect::OpenGL;
  }
}

}  // namespace

std::optional<Stage> decode_stage(int stage) {
  return static_cast<size_t>(stage) < std::size(kStages) ? std::optional(kStages[stage])
                                                         : std::nullopt;
}

std::string_view refusal_of_messages(int messages) {
  for (const RefusedBit& refused : kRefusedBits) {
    if ((messages & refused.bit) != 0) {
      return refused.reason;
    }
  }
  return {};
}

std::string_view apply_settings(const ParseSettings& settings, CompileOptions& options) {
  if (settings.language == GLSLANG_SOURCE_HLSL) {
    return kNoHlsl;
  }
  options.stage = decode_stage(settings.stage);
  if (!options.stage) {
    return "the stage is not one of the 14 that there are";
  }
  choose_rules(settings, options);
  // The client's version neither raises nor limits this one.
  options.target.spirv = settings.target_version == 0 ? SpirvVersion::V1_0
                                                      : find_spirv_version(settings.target_version);
  if (!options.target.spirv) {
    return "the target's SPIR-V version is not one of 1.0 to 1.6";
  }

  // A default that is no version does no harm while the source has its own.
  const bool is_compatibility = settings.default_profile == GLSLANG_COMPATIBILITY_PROFILE;
  options.default_version = find_language_version(std::to_string(settings.default_version) +
                                                  (is_compatibility ? "compatibility" : ""));
  if (settings.forces_version && !options.forced_version) {
    options.forced_version = options.default_version;
    if (!options.forced_version) {
      return "the forced version and profile are not a version of GLSL or ESSL";
    }
  }
  options.forward_compatible = settings.forward_compatible;

  for (size_t i = 0; i < kLimitCount; ++i) {
    options.limits.set(static_cast<Limit>(i), settings.limits[i]);
  }
  options.warnings.suppress = (settings.messages & GLSLANG_MSG_SUPPRESS_WARNINGS_BIT) != 0;
  options.keep_uncalled = (settings.messages & GLSLANG_MSG_KEEP_UNCALLED_BIT) != 0;
  options.hlsl_offsets = (settings.messages & GLSLANG_MSG_HLSL_OFFSETS_BIT) != 0;
  return refusal_of_messages(settings.messages);
}

OutputOptions decode_output(const glslang_spv_options_t& wanted) {
  OutputOptions output;
  if (wanted.strip_debug_info) {
    output.strip_names = true;
  } else if (wanted.emit_nonsemantic_shader_debug_source) {
    output.debug_info = DebugInfo::NonSemanticWithSource;
  } else if (wanted.emit_nonsemantic_shader_debug_info) {
    output.debug_info = DebugInfo::NonSemantic;
  } else if (wanted.generate_debug_info) {
    output.debug_info = DebugInfo::Lines;
  }
  if (!wanted.disable_optimizer && wanted.optimize_size) {
    output.optimization = OptimizationLevel::Size;
  } else if (!wanted.disable_optimizer && wanted.optimize_performance) {
    output.optimization = OptimizationLevel::Performance;
  }
  return output;
}

}  // namespace gliss::compat
