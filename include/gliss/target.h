#pragma once

#include <cstdint>
#include <optional>

namespace gliss {

/// The API that will consume a module.
enum class TargetEnv : std::uint8_t {
  Vulkan1_0,
  Vulkan1_1,
  Vulkan1_2,
  Vulkan1_3,
  Vulkan1_4,
  OpenGL4_5
};

/// Each value is the version word of a module's header.
enum class SpirvVersion : std::uint32_t {
  V1_0 = 0x10000,
  V1_1 = 0x10100,
  V1_2 = 0x10200,
  V1_3 = 0x10300,
  V1_4 = 0x10400,
  V1_5 = 0x10500,
  V1_6 = 0x10600,
};

/// The newest SPIR-V that every implementation of `env` accepts.
constexpr SpirvVersion default_spirv_version(TargetEnv env) {
  switch (env) {
    case TargetEnv::Vulkan1_0:
    case TargetEnv::OpenGL4_5:
      return SpirvVersion::V1_0;
    case TargetEnv::Vulkan1_1:
      return SpirvVersion::V1_3;
    case TargetEnv::Vulkan1_2:
      return SpirvVersion::V1_5;
    case TargetEnv::Vulkan1_3:
    case TargetEnv::Vulkan1_4:
      break;
  }
  return SpirvVersion::V1_6;
}

struct Target {
  TargetEnv env = TargetEnv::Vulkan1_0;
  /// Overrides the version that `env` implies.
  std::optional<SpirvVersion> spirv;

  constexpr SpirvVersion spirv_version() const {
    return spirv.value_or(default_spirv_version(env));
  }
  constexpr bool is_vulkan() const { return env != TargetEnv::OpenGL4_5; }
};

/// The rules by which source text is read.
enum class Dialect : std::uint8_t {
  /// GLSL for SPIR-V: GL_KHR_vulkan_glsl, or ARB_gl_spirv when the target is OpenGL.
  Native,
  /// Vulkan GLSL that may also use uniforms outside blocks, and atomic counters
  /// (GL_EXT_vulkan_glsl_relaxed).
  Relaxed,
  /// As an OpenGL or OpenGL ES driver reads it.
  OpenGL,
  WebGL1,
  WebGL2,
};

enum class Profile : std::uint8_t { Core, Compatibility, Es };

/// What a `#version` line says.
struct LanguageVersion {
  int number = 110;
  Profile profile = Profile::Core;

  friend bool operator==(LanguageVersion, LanguageVersion) = default;
};

}  // namespace gliss
