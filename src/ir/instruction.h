// The one record of the IR. Types, constants, global variables, functions, parameters, blocks and
// the instructions inside blocks are all Instructions, named by one space of ids, and all have
// SPIR-V's own opcodes and operands.
#pragma once

#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "base/flags.h"
#include "base/id.h"
#include "base/location.h"
#include "spirv/enums.h"

namespace gliss::ir {

using spirv::Op;

struct Instruction;

// Names an instruction, whether or not it has a result. A block is the Value of its OpLabel.
using Value = Id<Instruction>;

// One word after the result id: a Value, or a literal made by literal(). The opcode says which.
using Operand = Value;

template <typename Word>
constexpr Operand literal(Word word) {
  return {static_cast<uint32_t>(word)};
}

// A function's argument that takes a braced list, a span, a vector or a SmallVector of operands.
class Operands : public std::span<const Operand> {
 public:
  using std::span<const Operand>::span;
  constexpr Operands(std::span<const Operand> list) : std::span<const Operand>(list) {}
  constexpr Operands(std::initializer_list<Operand> list)
      : std::span<const Operand>(list.begin(), list.size()) {}
  constexpr Operands() = default;
};

// The literal string that starts at the first of `words`.
inline std::string_view string_operand(std::span<const Operand> words) {
  static_assert(std::endian::native == std::endian::little);
  const std::string_view bytes(reinterpret_cast<const char*>(words.data()), words.size_bytes());
  return bytes.substr(0, bytes.find('\0'));
}

// Opcodes of our own, for what GL_EXT_spirv_intrinsics spells out and no pass understands. Operand
// 0 is the real opcode. Each real operand follows as a pair: 1 for an id or 0, then the word.
inline constexpr Op kIntrinsic{0xFFFF};
inline constexpr Op kIntrinsicType{0xFFFE};

// Where an instruction came from. Instructions share a SourcePosition, so copy one to change it.
struct SourcePosition {
  // An OpString gives an OpLine, and a DebugSource gives a DebugLine. Null gives no line.
  Value file;
  uint32_t line = 0;
  uint32_t column = 0;
  // Only for DebugLine; 0 stands for `line` and for `column`.
  uint32_t end_line = 0;
  uint32_t end_column = 0;
  // The operands of a DebugScope. Either may be null.
  Value scope;
  Value inlined_at;
  // In place of all the above on the way to text, for a back end's messages.
  Span span;

  friend bool operator==(const SourcePosition&, const SourcePosition&) = default;
};
using SourcePositionId = Id<SourcePosition>;

// Decorations that a rewrite must carry over to the instructions that it makes.
enum class Flag : uint8_t { NoContraction, RelaxedPrecision, NonUniform };
using InstructionFlags = Flags<Flag, uint8_t>;

struct Annotation;
using AnnotationId = Id<Annotation>;

struct Instruction {
  // Op::Nop once erased.
  Op op = Op::Nop;
  InstructionFlags flags;
  // Null if the opcode has no result type. A function's is its return type.
  Value type;
  SourcePositionId position;

  // These three belong to Module's list operations: read them freely, but do not write them.
  // The parent is the block of an instruction, or the function of a block or a parameter. It is
  // null for whatever lives at module scope.
  Value parent;
  Value previous;
  Value next;

  // Operands may be overwritten in place, except those of an interned type or constant.
  std::span<Operand> operands() { return {words_, size_}; }
  std::span<const Operand> operands() const { return {words_, size_}; }
  uint32_t operand_count() const { return size_; }

  Value operand(size_t index) const {
    assert(index < size_);
    return words_[index];
  }
  // The operand as a number or an enumerant: literal<spirv::StorageClass>(0).
  template <typename T = uint32_t>
  T literal(size_t index) const {
    return static_cast<T>(operand(index).index);
  }

  // Of an OpSpecConstantOp: the operation within it, as an instruction that shares its operands.
  Instruction specialized_operation() const {
    assert(op == Op::SpecConstantOp);
    Instruction operation = *this;
    operation.op = literal<Op>(0);
    ++operation.words_;
    --operation.size_;
    return operation;
  }

  bool is_erased() const { return op == Op::Nop; }

 private:
  friend class Module;

  AnnotationId annotations_;
  uint32_t size_ = 0;
  // Blocks, functions and structs keep the heads of their lists just past their operands.
  Operand* words_ = nullptr;
};
static_assert(sizeof(Instruction) <= 40);

}  // namespace gliss::ir
