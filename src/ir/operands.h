// Tells an instruction's ids from its literals, for every opcode.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "base/small_vector.h"
#include "ir/module.h"
#include "ir/views.h"
#include "spirv/grammar.h"

namespace gliss::ir {

// Which operands are ids, for opcodes that mix them with literals. Prefer for_each_id_operand().
SmallVector<uint32_t, 12> irregular_id_positions(const Module& module,
                                                 const Instruction& instruction);

// Visits each operand that is an id, in order. That takes in blocks, functions, imports and the
// types within a type, but not the result type. With a mutable module, `visit` may take a Value&
// and replace the operand.
template <typename AnyModule, typename Visit>
void for_each_id_operand(AnyModule& module, Value value, Visit visit) {
  auto& instruction = module[value];
  const auto operands = instruction.operands();
  const uint8_t leading = spirv::shape(instruction.op).leading_ids;
  size_t count = operands.size();
  if (leading < spirv::kAllIds) {
    count = leading < count ? leading : count;
  } else if (leading == spirv::kIrregularIds) {
    // Nearly every load, store and variable lacks the optional operands that make it irregular.
    if (instruction.op == Op::Variable && count == 1) {
      return;
    }
    const bool is_plain =
        (instruction.op == Op::Load && count == 1) || (instruction.op == Op::Store && count == 2);
    if (!is_plain) {
      for (const uint32_t position : irregular_id_positions(module, instruction)) {
        visit(operands[position]);
      }
      return;
    }
  }
  for (size_t index = 0; index < count; ++index) {
    visit(operands[index]);
  }
}

// Whether SPIR-V gives the instruction a result id.
inline bool has_result(const Instruction& instruction) {
  return instruction.type || spirv::shape(instruction.op).has_result ||
         instruction.op == kIntrinsicType;
}

inline bool is_type(Op op) { return spirv::is_type(op) || op == kIntrinsicType; }

inline bool is_ext_inst(Op op) { return op == Op::ExtInst || op == Op::ExtInstWithForwardRefsKHR; }

// The operands of an extended instruction after its set and number.
inline std::span<const Value> ext_inst_arguments(const Instruction& instruction) {
  return ExtInst(instruction).arguments();
}

// Which instruction of the set `value` is, if it is one.
std::optional<spirv::Std450> as_std450(const Module& module, Value value);
std::optional<spirv::DebugInfo> as_debug_info(const Module& module, Value value);

// Whether `value` is debug information, such as a DebugDeclare. Its operands keep nothing alive:
// when one has been erased, the writer drops it from a function, and at module scope puts
// DebugInfoNone in the operand's place.
inline bool is_debug_info(const Module& module, Value value) {
  return is_ext_inst(module.op(value)) && as_debug_info(module, value).has_value();
}

// The first mask of this kind among the operands, such as a load's MemoryAccess; 0 if none.
uint32_t mask_operand(const Instruction& instruction, spirv::OperandKind kind);

}  // namespace gliss::ir
