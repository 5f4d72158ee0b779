// SPIRV-Tools as the independent judge of the modules that tests produce.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gliss/target.h"

namespace gliss::test {

struct ValidatorOptions {
  Target target;
  // Accepts block layouts that need VK_EXT_scalar_block_layout.
  bool scalar_block_layout = true;
};

// What spirv-val finds wrong with the module. Empty if it is valid.
std::string validation_error(std::span<const uint32_t> words, const ValidatorOptions& options = {});

// Debian 12's SPIRV-Tools refuses valid modules that use newer extensions.
bool validator_is_recent();

// The same by SPIR-V's own rules, without those of an API or of block layout.
std::string core_validation_error(std::span<const uint32_t> words);

// The text that spirv-dis prints, with friendly names and without the header.
std::string disassemble(std::span<const uint32_t> words);

// What spirv-as makes of the text. Throws std::runtime_error if it refuses.
std::vector<uint32_t> assemble(std::string_view text, SpirvVersion version = SpirvVersion::V1_0);

}  // namespace gliss::test
