// Turns the ids and operands of a binary module into Values, and remembers where each came from.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "binary/word_stream.h"
#include "ir/module.h"

namespace gliss::binary {

class Decoder {
 public:
  Decoder(const WordStream& stream, ir::Module& module)
      : stream_(stream), module_(module), values_(stream.bound()) {}

  // The operands with their ids as Values, checked against the grammar. They last until the next
  // call. An id defined further on is reserved, if SPIR-V lets this instruction look forward to it.
  std::span<ir::Operand> operands(const RawInstruction& instruction);
  // Whether the last operands() had ids from this position on.
  bool has_ids_from(uint32_t position) const { return id_end_ > position; }

  // The Value of an id that `user` names, which must have been read or be a function or a block.
  ir::Value value(uint32_t id, const RawInstruction& user) { return resolve(id, user, false); }
  // The Value of an id, read or not.
  ir::Value reserve(uint32_t id, const RawInstruction& user) { return resolve(id, user, true); }

  // Makes the instruction, in no list. With `is_shared`, it may be one that is already interned.
  ir::Value define(const RawInstruction& instruction, ir::Operands operands, bool is_shared = false,
                   uint32_t stride = 0);
  // Makes the instruction's result stand for `value`.
  void bind(const RawInstruction& instruction, ir::Value value);

  uint32_t offset_of(ir::Value value) const { return offsets_.get(value); }

 private:
  ir::Value resolve(uint32_t id, const RawInstruction& user, bool may_look_forward);
  bool may_look_forward(const RawInstruction& instruction) const;

  const WordStream& stream_;
  ir::Module& module_;
  std::vector<ir::Value> values_;
  IdMap<ir::Instruction, uint32_t> offsets_;
  std::vector<ir::Operand> operands_;
  uint32_t id_end_ = 0;
};

// For a module that may be valid, but that this reader cannot take apart.
[[noreturn]] void fail_as_unknown(size_t word_offset, std::string message);

}  // namespace gliss::binary
