// Turns SPIR-V words, from any producer and in either byte order, into the IR.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "base/diagnostic_name.h"
#include "ir/module.h"

namespace gliss::binary {

struct ReadError {
  // Of the instruction at fault, from the start of the module.
  size_t word_offset = 0;
  DiagnosticName name;
  std::string message;
  // The module may well be valid, but has an opcode, an enumerant or an instruction set whose
  // operands are unknown here. It can be passed on as it is, but not changed.
  bool is_unknown_feature = false;

  // The message with its word offset.
  std::string text() const;
};

// Fills an empty `module`. Any words are safe to pass, and a module that is accepted satisfies
// ir::verify. Its capabilities and extensions become Module::declared.
std::optional<ReadError> read(std::span<const uint32_t> words, ir::Module& module);

}  // namespace gliss::binary
