// Folds OpLine, DebugLine and DebugScope into the ir::Place of the instructions that they cover.
#pragma once

#include "binary/word_stream.h"
#include "ir/module.h"

namespace gliss::binary {

class PlaceReader {
 public:
  explicit PlaceReader(ir::Module& module) : module_(module) {}

  // Gives false, and does nothing, unless the instruction only sets a line or a scope.
  bool read(const RawInstruction& instruction, ir::Operands operands);
  ir::PlaceId current() const { return current_; }
  // Lines and scopes end with their block.
  void reset();

 private:
  bool read_debug(const RawInstruction& instruction, ir::Operands operands);
  uint32_t number(ir::Value constant) const;

  ir::Module& module_;
  ir::Place line_;
  // Outranks `line_` where a producer gives both.
  ir::Place debug_line_;
  ir::Value scope_;
  ir::Value inlined_at_;
  ir::PlaceId current_;
};

}  // namespace gliss::binary
