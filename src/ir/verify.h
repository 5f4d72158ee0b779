// Checks what passes and back ends take for granted: the form of each instruction, the types of its
// operands, and structured control flow. The reader runs it on every module. It is not a validator:
// it leaves alone capabilities, decorations, execution models and all of Vulkan's rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/diagnostic_name.h"
#include "ir/module.h"

namespace gliss::ir {

struct Violation {
  // Null if it is about the module as a whole.
  Value value;
  std::string message;
  DiagnosticName name;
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
// - Selections, loops and switches nest, and are left only in the ways that SPIR-V 2.11 allows.
// - Each result and operand has a type that its instruction takes, in GLSL.std.450 too.
std::optional<Violation> verify(const Module& module, VerifyScope scope = VerifyScope::Used);

}  // namespace gliss::ir
