// The stages of ir::verify. Each takes for granted what the earlier ones check, and throws a
// Violation, which verify() catches.
#pragma once

#include <string>
#include <string_view>

#include "ir/module.h"
#include "ir/verify.h"

namespace gliss::ir {

[[noreturn, gnu::cold]] void report_violation(const Module& module, Value value,
                                              std::string_view problem);

// `problem` follows the opcode's name in the message.
inline void require(bool holds, const Module& module, Value value, std::string_view problem) {
  if (!holds) [[unlikely]] {
    report_violation(module, value, problem);
  }
}

// The operands fit the grammar, and each id is of the kind that its position calls for.
void check_form(const Module& module, Value value);

// The types of the operands and the result agree.
void check_types(const Module& module, Value value);

// The order within blocks, the edges between them, dominance, and the lack of recursion.
void check_control_flow(const Module& module);

}  // namespace gliss::ir
