// Folds OpLine, DebugLine and DebugScope into the ir::SourcePosition of the instructions that they
// cover.
#pragma once

#include "binary/word_stream.h"
#include "ir/module.h"

namespace gliss::binary {

class PositionReader {
 public:
  explicit PositionReader(ir::Module& module) : module_(module) {}

  // Gives false, and does nothing, unless the instruction only sets a line or a scope.
  bool read(const RawInstruction& instruction, ir::Operands operands);
  ir::SourcePositionId current() const { return current_; }
  // Lines and scopes end with their block.
  void reset();

 private:
  bool read_debug(const RawInstruction& instruction, ir::Operands operands);
  uint32_t number(ir::Value constant) const;

  ir::Module& module_;
  ir::SourcePosition line_;
  // Outranks `line_` where a producer gives both.
  ir::SourcePosition debug_line_;
  ir::Value scope_;
  ir::Value inlined_at_;
  ir::SourcePositionId current_;
};

}  // namespace gliss::binary
