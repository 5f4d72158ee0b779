// SPIR-V modules as text, in the syntax of spirv-as and spirv-dis. Like compile(), these functions
// are thread-safe and do not throw.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "gliss/compile.h"
#include "gliss/diagnostic.h"
#include "gliss/export.h"
#include "gliss/target.h"

namespace gliss {

struct DisassembleResult : Result {
  /// Empty on failure.
  std::string text;
};

/// Prints any module that is not cut short, valid or not. `name` stands for it in diagnostics.
GLISS_API DisassembleResult disassemble(std::span<const std::uint32_t> words,
                                        std::string_view name = {});

/// Encodes the instructions as written, for the target's version, and numbers ids as they appear.
GLISS_API CompileResult assemble(const Source& source, const Target& target = {});

/// Checks a module's encoding, control flow, dominance and types. That is less than spirv-val
/// checks: capabilities, the meaning of decorations and Vulkan's rules are left out.
GLISS_API Result verify(std::span<const std::uint32_t> words, std::string_view name = {});

}  // namespace gliss
