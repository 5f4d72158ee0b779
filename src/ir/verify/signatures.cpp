// Holds an instruction to its row in the tables of signatures.
#include "ir/verify/signatures.h"

#include <optional>

#include "base/format.h"
#include "ir/operands.h"
#include "ir/verify/checks.h"
#include "ir/views.h"
#include "spirv/operand_parser.h"

namespace gliss::ir {
namespace {

// What a rule's ties refer to. Null for an untyped pointer.
Value tied_type(const Checked& checked, const TypeRule& rule, std::span<const Operand> operands) {
  if (rule.tied_to == TypeRule::kResult) {
    return checked.type;
  }
  const Value type = checked.type_of(operands[rule.tied_to]);
  return is_pointer(checked.module, type) ? pointee_type(checked.module, type) : type;
}

template <typename Row, typename Opcode>
void check_row(const Checked& checked, std::span<const Row> rows, Opcode opcode,
               std::span<const Operand> operands) {
  const Module& module = checked.module;
  const auto row =
      std::ranges::lower_bound(rows, opcode, {}, [](const Row& each) { return each.opcodes.last; });
  if (row == rows.end() || opcode < row->opcodes.first) {
    return;
  }
  if (row->result.is_checked && !fits(module, checked.type, row->result)) {
    report_violation(module, checked.value, format("must give {}", describe(row->result)));
  }
  for (size_t index = 0; index < std::min(operands.size(), row->operands.size()); ++index) {
    const TypeRule& rule = row->operands[index];
    if (!rule.is_checked) {
      continue;
    }
    const Instruction& operand = module[operands[index]];
    if (operand.op == Op::Function || (rule.is_constant && !spirv::is_constant(operand.op)) ||
        !fits(module, operand.type, rule, tied_type(checked, rule, operands))) {
      report_violation(module, checked.value,
                       format("needs operand {} to be {}", index + 1, describe(rule)));
    }
  }
}

// The grammar marks scopes and semantics wherever they stand, as among the parameters of a mask.
void check_scopes(const Checked& checked) {
  const Instruction& instruction = checked.instruction;
  spirv::OperandParser parser(instruction.op, std::as_bytes(instruction.operands()));
  while (parser.next()) {
    const spirv::ParsedOperand operand = parser.operand();
    if (operand.kind == spirv::OperandKind::IdScope ||
        operand.kind == spirv::OperandKind::IdMemorySemantics) {
      const Value number = instruction.operand(operand.first);
      checked.expect(checked.module.op(number) != Op::Function &&
                         fits(checked.module, checked.type_of(number), type_rules::kInt32),
                     "needs 32-bit integers as scopes and memory semantics");
    }
  }
}

}  // namespace

void check_signature(const Checked& checked) {
  const Instruction& instruction = checked.instruction;
  if (spirv::shape(instruction.op).leading_ids == spirv::kIrregularIds &&
      instruction.op != Op::Switch) {
    check_scopes(checked);
  }
  if (const std::optional<spirv::Std450> function = as_std450(checked.module, checked.value)) {
    check_row(checked, std450_signatures(), *function, ExtInst(instruction).arguments());
  } else if (instruction.op <= Op::PtrDiff) {
    check_row(checked, core_signatures(), instruction.op, instruction.operands());
  } else {
    check_row(checked, extension_signatures(), instruction.op, instruction.operands());
  }
}

}  // namespace gliss::ir
