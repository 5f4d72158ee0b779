#include "binary/read_positions.h"

#include "ir/operands.h"

namespace gliss::binary {

using spirv::DebugInfo;
using spirv::Op;

bool PositionReader::read(const RawInstruction& instruction, ir::Operands operands) {
  if (instruction.op == Op::Line) {
    line_ = {.file = operands[0], .line = operands[1].index, .column = operands[2].index};
  } else if (instruction.op == Op::NoLine) {
    line_ = {};
  } else if (!ir::is_ext_inst(instruction.op) || !read_debug(instruction, operands)) {
    return false;
  }
  ir::SourcePosition position = debug_line_.file ? debug_line_ : line_;
  position.scope = scope_;
  position.inlined_at = inlined_at_;
  current_ = module_.add_position(position);
  return true;
}

bool PositionReader::read_debug(const RawInstruction& instruction, ir::Operands operands) {
  if (module_.instruction_set(operands[0]) != spirv::InstructionSet::DebugInfo ||
      operands[1].index > UINT16_MAX) {
    return false;
  }
  const ir::Operands arguments = operands.subspan(2);
  switch (static_cast<DebugInfo>(operands[1].index)) {
    case DebugInfo::DebugLine:
      if (arguments.size() != 5) {
        fail(instruction.offset, "module-operand-count"_diag, "'DebugLine' needs 5 operands");
      }
      debug_line_ = {.file = arguments[0],
                     .line = number(arguments[1]),
                     .column = number(arguments[3]),
                     .end_line = number(arguments[2]),
                     .end_column = number(arguments[4])};
      return true;
    case DebugInfo::DebugNoLine:
      debug_line_ = {};
      return true;
    case DebugInfo::DebugScope:
      if (arguments.empty()) {
        fail(instruction.offset, "module-operand-count"_diag, "'DebugScope' needs a scope");
      }
      scope_ = arguments[0];
      inlined_at_ = arguments.size() > 1 ? arguments[1] : ir::Value{};
      return true;
    case DebugInfo::DebugNoScope:
      scope_ = {};
      inlined_at_ = {};
      return true;
    default:
      return false;
  }
}

uint32_t PositionReader::number(ir::Value constant) const {
  return module_.op(constant) == Op::Constant ? module_[constant].literal(0) : 0;
}

void PositionReader::reset() {
  line_ = {};
  debug_line_ = {};
  scope_ = {};
  inlined_at_ = {};
  current_ = {};
}

}  // namespace gliss::binary
