// The stages of ir::verify. Each takes for granted what the earlier ones check, and throws a
// Violation, which verify() catches.
#pragma once

#include <string_view>

#include "base/platform.h"
#include "ir/module.h"
#include "ir/types.h"
#include "ir/verify.h"

namespace gliss::ir {

[[noreturn]] GLISS_COLD void report_violation(const Module& module, Value value,
                                              std::string_view problem);

// `problem` follows the opcode's name in the message.
inline void require(bool holds, const Module& module, Value value, std::string_view problem) {
  if (!holds) [[unlikely]] {
    report_violation(module, value, problem);
  }
}

// The operands fit the grammar, and each id is of the kind that its position calls for.
void check_form(const Module& module, Value value);

// The order within blocks, the edges between them, dominance, and the lack of recursion.
void check_control_flow(const Module& module);

// Selections, loops and switches nest, and are entered and left as SPIR-V allows.
void check_constructs(const Module& module);

// An instruction whose types are being checked. For an OpSpecConstantOp, the operation within it.
struct Checked {
  Checked(const Module& owner, Value checked)
      : module(owner),
        value(checked),
        instruction(owner.op(checked) == Op::SpecConstantOp ? owner[checked].specialized_operation()
                                                            : owner[checked]),
        type(instruction.type) {}

  void expect(bool holds, std::string_view problem) const {
    require(holds, module, value, problem);
  }
  Value type_of(Value operand) const { return module.type_of(operand); }
  // The opcode that declares the operand's type.
  Op kind_of(Value operand) const { return module.op(module.type_of(operand)); }

  const Module& module;
  Value value;
  Instruction instruction;
  Value type;
};

// Each does nothing for an opcode that is not its own. An opcode may have a row in the tables of
// signatures as well as rules that a row cannot express.
void check_declaration(const Checked& checked);
void check_signature(const Checked& checked);
void check_composite(const Checked& checked);
void check_arithmetic(const Checked& checked);
void check_memory(const Checked& checked);
void check_image(const Checked& checked);
void check_function_part(const Checked& checked);
void check_extension(const Checked& checked);

// For the instructions that list the parts of a composite, constant or not.
void check_parts(const Checked& checked);
// Whether two types are the same but for their decorations.
bool match_logically(const Module& module, Value left, Value right);

}  // namespace gliss::ir
