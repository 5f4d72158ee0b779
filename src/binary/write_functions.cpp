#include "binary/write_functions.h"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "ir/access.h"
#include "ir/builder.h"
#include "ir/control_flow.h"
#include "ir/operands.h"
#include "ir/types.h"
#include "ir/views.h"

namespace gliss::binary {
namespace {

using ir::Value;
using spirv::DebugInfo;
using spirv::Op;

class FunctionWriter {
 public:
  FunctionWriter(ir::Module& module, Encoder& encoder, bool keeps_debug_info)
      : module_(module), encoder_(encoder), keeps_debug_info_(keeps_debug_info) {}

  Section write_all() && {
    for (const Value function : module_.functions()) {
      write_function(function);
    }
    return std::move(code_);
  }

 private:
  void write_function(Value function) {
    if (keeps_debug_info_) {
      write_line(module_.position(module_[function].position));
    }
    encoder_.encode(function, code_);
    for (const Value parameter : module_.parameters(function)) {
      encoder_.encode(parameter, code_);
    }
    for (const Value block : module_.blocks(function)) {
      write_block(block);
    }
    code_.add(Op::FunctionEnd, {});
  }

  void write_block(Value block) {
    encoder_.encode(block, code_);
    // The null place needs no instruction, unless the function's own line is still in force.
    ir::SourcePositionId position =
        line_.file ? module_[module_[block].parent].position : ir::SourcePositionId{};
    for (Value value = module_.first_instruction(block); value; value = module_[value].next) {
      const ir::Instruction& instruction = module_[value];
      if (ir::is_debug_info(module_, value) && !keeps(value)) {
        continue;
      }
      if (instruction.position != position && keeps_debug_info_ && write_position(instruction)) {
        position = instruction.position;
      }
      if (ir::is_access_chain(instruction.op) || instruction.op == Op::UntypedAccessChainKHR) {
        unsign_negative_indices(value);
      }
      encoder_.encode(value, code_);
    }
    // Lines and scopes end with their block.
    line_ = {};
    debug_line_ = {};
    scope_ = {};
  }

  // Folding may leave one where it is never reached, but SPIR-V forbids it even there.
  void unsign_negative_indices(Value chain) {
    for (Value& index : module_[chain].operands()) {
      const ir::Instruction& constant = module_[index];
      if (constant.op == Op::Constant &&
          static_cast<int32_t>(constant.operands().back().index) < 0) {
        const ScalarType type = integer_type(ir::NumberType(module_, constant.type).width(), false);
        index = ir::Builder(module_).constant(type, *ir::constant_bits(module_, index));
        encoder_.notice_new_values();
      }
    }
  }

  // Passes may have removed or replaced what a debug instruction is about.
  bool keeps(Value debug_instruction) const {
    const std::span<const Value> arguments = ir::ext_inst_arguments(module_[debug_instruction]);
    if (!keeps_debug_info_ || std::any_of(arguments.begin(), arguments.end(), [&](Value operand) {
          return module_[operand].is_erased();
        })) {
      return false;
    }
    if (ir::as_debug_info(module_, debug_instruction) != DebugInfo::DebugDeclare) {
      return true;
    }
    const Op declared = arguments.size() > 1 ? module_.op(arguments[1]) : Op::Nop;
    return declared == Op::Variable || declared == Op::FunctionParameter;
  }

  // Gives false where SPIR-V has no room for all that the place says.
  bool write_position(const ir::Instruction& instruction) {
    if (ir::is_merge(module_.op(instruction.previous))) {
      return false;
    }
    const ir::SourcePosition position = module_.position(instruction.position);
    write_line(position);
    if (instruction.op == Op::Phi || ir::is_variable(instruction.op)) {
      return false;
    }
    write_scope(position);
    write_debug_line(position);
    return true;
  }

  void write_line(const ir::SourcePosition& position) {
    ir::SourcePosition wanted;
    if (module_.op(position.file) == Op::String) {
      wanted = {.file = position.file, .line = position.line, .column = position.column};
    }
    if (std::exchange(line_, wanted) == wanted) {
      return;
    }
    if (wanted.file) {
      code_.add(Op::Line, {encoder_.id(position.file), position.line, position.column});
    } else {
      code_.add(Op::NoLine, {});
    }
  }

  void write_scope(const ir::SourcePosition& position) {
    ir::SourcePosition wanted;
    if (!module_[position.scope].is_erased()) {
      wanted = {.scope = position.scope, .inlined_at = position.inlined_at};
    }
    if (std::exchange(scope_, wanted) == wanted) {
      return;
    }
    if (!wanted.scope) {
      write_debug(DebugInfo::DebugNoScope, {});
    } else if (module_[position.inlined_at].is_erased()) {
      write_debug(DebugInfo::DebugScope, {position.scope});
    } else {
      write_debug(DebugInfo::DebugScope, {position.scope, position.inlined_at});
    }
  }

  void write_debug_line(const ir::SourcePosition& position) {
    ir::SourcePosition wanted;
    if (ir::is_ext_inst(module_.op(position.file))) {
      wanted = {position.file, position.line, position.column, position.end_line,
                position.end_column};
    }
    if (std::exchange(debug_line_, wanted) == wanted) {
      return;
    }
    if (!wanted.file) {
      write_debug(DebugInfo::DebugNoLine, {});
      return;
    }
    ir::Builder builder(module_);
    write_debug(
        DebugInfo::DebugLine,
        {position.file, builder.uint_constant(position.line),
         builder.uint_constant(position.end_line != 0 ? position.end_line : position.line),
         builder.uint_constant(position.column),
         builder.uint_constant(position.end_column != 0 ? position.end_column : position.column)});
  }

  void write_debug(DebugInfo instruction, std::initializer_list<Value> operands) {
    const Value type = ir::Builder(module_).void_type();
    const Value set = module_.import(spirv::InstructionSet::DebugInfo);
    encoder_.notice_new_values();
    uint32_t* words = code_.begin(Op::ExtInst, 4 + operands.size());
    *words++ = encoder_.id(type);
    *words++ = encoder_.fresh_id();
    *words++ = encoder_.id(set);
    *words++ = static_cast<uint32_t>(instruction);
    for (const Value operand : operands) {
      *words++ = encoder_.id(operand);
    }
  }

  ir::Module& module_;
  Encoder& encoder_;
  bool keeps_debug_info_;
  Section code_;
  // The parts of a place that OpLine, DebugLine and DebugScope have put in force.
  ir::SourcePosition line_;
  ir::SourcePosition debug_line_;
  ir::SourcePosition scope_;
};

}  // namespace

Section write_functions(ir::Module& module, Encoder& encoder, bool keeps_debug_info) {
  return FunctionWriter(module, encoder, keeps_debug_info).write_all();
}

}  // namespace gliss::binary
