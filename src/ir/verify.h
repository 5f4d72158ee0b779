// Checks what passes and the writer take for granted. The reader runs it on every module. It is not
// a validator: it knows little about the rules of single opcodes and nothing about Vulkan's.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "ir/module.h"

namespace gliss::ir {

struct Violation {
  // Null if it is about the module as a whole.
  Value value;
  std::string message;
};

enum class VerifyScope : uint8_t {
  // What the writer would write.
  Used,
  // Also the types and constants that nothing uses.
  Everything,
};

// The first violation of these rules, if there is one:
// - Operands fit the grammar, and each id is of the right kind: a type, a block, a function or a
// value.
// - Blocks end in one terminator, with phis, variables and merges where SPIR-V puts them.
// - Definitions dominate their uses, and phis name each predecessor once.
// - Back edges go to loop headers, no block is the merge of two headers, and no function recurses.
// - Types agree in memory access, composites, calls, returns, phis, branches and arithmetic.
std::optional<Violation> verify(const Module& module, VerifyScope scope = VerifyScope::Used);

}  // namespace gliss::ir
