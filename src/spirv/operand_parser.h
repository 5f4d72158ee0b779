// Splits the words of an instruction into operands, as the grammar describes them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "spirv/grammar.h"

namespace gliss::spirv {

struct ParsedOperand {
  // Never a Composite kind: a pair comes as its two halves.
  OperandKind kind = OperandKind::LiteralInteger;
  uint32_t first = 0;
  uint32_t size = 0;
};

// Safe on any words.
//
//   OperandParser parser(op, std::as_bytes(words));
//   while (parser.next()) { use(parser.operand()); }
//   if (parser.problem() != Problem::None) ...
class OperandParser {
 public:
  enum class Problem : uint8_t { None, TooFewWords, TooManyWords, Unknown };

  // `words` follow the result id. `case_words` is the size of each case value of an OpSwitch.
  OperandParser(Op op, std::span<const std::byte> words, uint32_t case_words = 1);

  bool next();
  const ParsedOperand& operand() const { return operand_; }
  // With Problem::Unknown, operand() is the enumerant that the grammar lacks, or is empty if it
  // lacks the opcode.
  Problem problem() const { return problem_; }

 private:
  // Operands still to come, from an instruction, an enumerant, or the unread bits of a mask.
  struct Frame {
    std::span<const OperandSpec> specs;
    OperandKind mask_kind = OperandKind::LiteralInteger;
    uint32_t mask_bits = 0;
  };

  uint32_t word(uint32_t index) const;
  bool take(OperandKind kind);
  bool take_words(OperandKind kind, uint32_t count);
  bool take_string();
  bool push(const Entry* entry);
  bool push(Frame frame);
  bool fail(Problem problem);

  std::span<const std::byte> words_;
  uint32_t size_;
  uint32_t position_ = 0;
  uint32_t case_words_;
  // The grammar nests three deep at most, but an OpSpecConstantOp can name itself.
  std::array<Frame, 6> frames_{};
  uint32_t depth_ = 0;
  ParsedOperand operand_;
  Problem problem_ = Problem::None;
};

}  // namespace gliss::spirv
