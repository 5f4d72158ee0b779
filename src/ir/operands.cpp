#include "ir/operands.h"

#include <algorithm>

#include "ir/control_flow.h"
#include "ir/views.h"
#include "spirv/operand_parser.h"

namespace gliss::ir {
namespace {

using Positions = SmallVector<uint32_t, 12>;

void append_every(Positions& positions, uint32_t first, uint32_t step, uint32_t end) {
  for (uint32_t position = first; position < end; position += step) {
    positions.push_back(position);
  }
}

template <typename Number>
std::optional<Number> number_in_set(const Module& module, Value value, spirv::InstructionSet set) {
  const Instruction& instruction = module[value];
  if (!is_ext_inst(instruction.op) ||
      module.instruction_set(ExtInst(instruction).import()) != set ||
      ExtInst(instruction).number() > UINT16_MAX) {
    return std::nullopt;
  }
  return ExtInst(instruction).number<Number>();
}

}  // namespace

Positions irregular_id_positions(const Module& module, const Instruction& instruction) {
  const uint32_t count = instruction.operand_count();
  Positions positions;
  if (instruction.op == kIntrinsic || instruction.op == kIntrinsicType) {
    for (uint32_t tag = 1; tag + 1 < count; tag += 2) {
      if (instruction.literal(tag) != 0) {
        positions.push_back(tag + 1);
      }
    }
    return positions;
  }
  switch (instruction.op) {
    case Op::ExtInst:
    case Op::ExtInstWithForwardRefsKHR:
      positions.push_back(0);
      append_every(positions, ExtInst::kFirstArgument, 1, count);
      break;
    case Op::Switch:
      positions.push_back(0);
      append_every(positions, Switch::kDefault, Switch(module, instruction).value_words() + 1,
                   count);
      break;
    case Op::Phi:
      append_every(positions, 0, 1, count);
      break;
    case Op::LoopMerge:
      append_every(positions, 0, 1, std::min<uint32_t>(count, Merge::kContinueTarget + 1));
      break;
    case Op::TypePointer:
    case Op::Function:
    case Op::Variable:
      append_every(positions, 1, 1, count);
      break;
    default:
      for (spirv::OperandParser parser(instruction.op, std::as_bytes(instruction.operands()));
           parser.next();) {
        if (spirv::category(parser.operand().kind) == spirv::Category::Id) {
          positions.push_back(parser.operand().first);
        }
      }
  }
  return positions;
}

std::optional<spirv::Std450> as_std450(const Module& module, Value value) {
  return number_in_set<spirv::Std450>(module, value, spirv::InstructionSet::Std450);
}

std::optional<spirv::DebugInfo> as_debug_info(const Module& module, Value value) {
  return number_in_set<spirv::DebugInfo>(module, value, spirv::InstructionSet::DebugInfo);
}

uint32_t mask_operand(const Instruction& instruction, spirv::OperandKind kind) {
  for (spirv::OperandParser parser(instruction.op, std::as_bytes(instruction.operands()));
       parser.next();) {
    if (parser.operand().kind == kind) {
      return instruction.literal(parser.operand().first);
    }
  }
  return 0;
}

}  // namespace gliss::ir
