// The types that each instruction takes and gives, as tables in the notation of type_rule.h.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "ir/verify/type_rule.h"
#include "spirv/enums.h"

namespace gliss::ir {

// One row serves a run of opcodes. An optional operand is checked if it is there.
template <typename Opcode, size_t MaxOperands>
struct Signature {
  struct Run {
    constexpr Run(Opcode only) : first(only), last(only) {}
    constexpr Run(Opcode from, Opcode to) : first(from), last(to) {}

    Opcode first;
    Opcode last;
  };

  Run opcodes;
  TypeRule result;
  std::array<TypeRule, MaxOperands> operands;
};

using CoreSignature = Signature<Op, 6>;
using ExtensionSignature = Signature<Op, 15>;
using Std450Signature = Signature<spirv::Std450, 3>;

// Rows are in the order of their opcodes, so that they can be searched.
std::span<const CoreSignature> core_signatures();
std::span<const ExtensionSignature> extension_signatures();
std::span<const Std450Signature> std450_signatures();

template <typename Row, size_t Size>
constexpr bool are_in_order(const Row (&rows)[Size]) {
  const auto overlap = [](const Row& row, const Row& next) {
    return row.opcodes.first > row.opcodes.last || row.opcodes.last >= next.opcodes.first;
  };
  return std::ranges::adjacent_find(rows, overlap) == rows + Size;
}

}  // namespace gliss::ir
