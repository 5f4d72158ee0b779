// What the tests of glslang's classes have in common.
#pragma once

#include <string>
#include <vector>

#include "glslang/Public/ResourceLimits.h"
#include "glslang/Public/ShaderLang.h"
#include "glslang/SPIRV/GlslangToSpv.h"
#include "support/command.h"
#include "support/spirv_tools.h"

namespace gliss::test {

inline constexpr auto kVulkanRules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);

// The text is gone when this returns.
inline bool parse(glslang::TShader& shader, std::string text, EShMessages messages = kVulkanRules) {
  const char* start = text.c_str();
  shader.setStrings(&start, 1);
  const bool is_parsed = shader.parse(GetDefaultResources(), 100, false, messages);
  text.assign(text.size(), '?');
  return is_parsed;
}

inline std::string assembly_of(const glslang::TIntermediate* stage,
                               glslang::SpvOptions options = {}, const Target& target = {}) {
  std::vector<unsigned> words;
  spv::SpvBuildLogger logger;
  glslang::GlslangToSpv(*stage, words, &logger, &options);
  EXPECT_EQ(logger.getAllMessages(), "");
  EXPECT_EQ(validation_error(words, {target}), "");
  return disassemble(words);
}

}  // namespace gliss::test
