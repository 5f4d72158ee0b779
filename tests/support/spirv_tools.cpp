#include "support/spirv_tools.h"

#include <algorithm>
#include <memory>
#include <stdexcept>

#include <spirv-tools/libspirv.h>

#include "base/format.h"

namespace gliss::test {
namespace {

using Context = std::unique_ptr<spv_context_t, decltype(&spvContextDestroy)>;

Context make_context(const std::string& environment_name) {
  spv_target_env environment{};
  if (!spvParseTargetEnv(environment_name.c_str(), &environment)) {
    throw std::runtime_error("this SPIRV-Tools does not know " + environment_name);
  }
  return {spvContextCreate(environment), spvContextDestroy};
}

std::string universal_environment(SpirvVersion version) {
  return gliss::format("spv1.{}", (static_cast<uint32_t>(version) >> 8) & 0xFF);
}

// The target's environment, or the first after it that takes the target's SPIR-V version.
std::string environment_for(const Target& target) {
  if (!target.is_vulkan()) {
    return target.spirv_version() == SpirvVersion::V1_0
               ? "opengl4.5"
               : universal_environment(target.spirv_version());
  }
  int minor = static_cast<int>(target.env);
  while (default_spirv_version(static_cast<TargetEnv>(minor)) < target.spirv_version()) {
    ++minor;
  }
  return gliss::format("vulkan1.{}", validator_is_recent() ? minor : std::min(minor, 3));
}

std::string take_message(spv_diagnostic diagnostic) {
  std::string message = diagnostic != nullptr ? diagnostic->error : "unknown error";
  spvDiagnosticDestroy(diagnostic);
  return message;
}

}  // namespace

std::string validation_error(std::span<const uint32_t> words, const ValidatorOptions& options) {
  const Context context = make_context(environment_for(options.target));
  spv_validator_options settings = spvValidatorOptionsCreate();
  spvValidatorOptionsSetScalarBlockLayout(settings, options.scalar_block_layout);
  spvValidatorOptionsSetWorkgroupScalarBlockLayout(settings, options.scalar_block_layout);
  spv_const_binary_t binary{words.data(), words.size()};
  spv_diagnostic diagnostic = nullptr;
  const spv_result_t result = spvValidateWithOptions(context.get(), settings, &binary, &diagnostic);
  spvValidatorOptionsDestroy(settings);
  return result == SPV_SUCCESS ? "" : take_message(diagnostic);
}

// Debian's version string starts with a "v", and conda-forge's does not.
bool validator_is_recent() {
  const std::string_view version = spvSoftwareVersionString();
  return version.substr(version.starts_with('v') ? 1 : 0) >= "2026";
}

std::string core_validation_error(std::span<const uint32_t> words) {
  const Context context = make_context(universal_environment(SpirvVersion::V1_6));
  spv_diagnostic diagnostic = nullptr;
  const spv_result_t result =
      spvValidateBinary(context.get(), words.data(), words.size(), &diagnostic);
  return result == SPV_SUCCESS ? "" : take_message(diagnostic);
}

std::string disassemble(std::span<const uint32_t> words) {
  constexpr uint32_t kStyle =
      SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES | SPV_BINARY_TO_TEXT_OPTION_NO_HEADER;
  const Context context = make_context("spv1.6");
  spv_text text = nullptr;
  spv_diagnostic diagnostic = nullptr;
  if (spvBinaryToText(context.get(), words.data(), words.size(), kStyle, &text, &diagnostic) !=
      SPV_SUCCESS) {
    return "; spirv-dis failed: " + take_message(diagnostic);
  }
  std::string result(text->str, text->length);
  spvTextDestroy(text);
  return result;
}

std::vector<uint32_t> assemble(std::string_view text, SpirvVersion version) {
  const Context context = make_context(universal_environment(version));
  spv_binary binary = nullptr;
  spv_diagnostic diagnostic = nullptr;
  if (spvTextToBinary(context.get(), text.data(), text.size(), &binary, &diagnostic) !=
      SPV_SUCCESS) {
    throw std::runtime_error("spirv-as: " + take_message(diagnostic));
  }
  std::vector<uint32_t> words(binary->code, binary->code + binary->wordCount);
  spvBinaryDestroy(binary);
  return words;
}

}  // namespace gliss::test
