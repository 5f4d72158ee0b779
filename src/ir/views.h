// Names for the operands of instructions, so that no pass has to count them:
//
//   const ir::Store store(module, value);
//   forward(store.pointer(), store.object());
//
// A view is one reference to the instruction, and shows later changes to it. The caller has already
// looked at the opcode; builds with assertions check that. Views only read. An operand that passes
// overwrite has its index beside it: `module[value].operands()[ir::Store::kObject] = other`.
//
// The operands of an OpTypeImage are ir::ImageType, in ir/types.h.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>

#include "ir/module.h"

namespace gliss::ir {

// What all views share. `Ops` are the opcodes that have the view's operands.
template <Op... Ops>
class View {
 public:
  static constexpr bool matches(Op op) { return ((op == Ops) || ...); }

  explicit View(const Instruction& instruction) : instruction_(instruction) {
    assert(matches(instruction.op));
  }
  View(const Module& module, Value value) : View(module[value]) {}

  Op op() const { return instruction_.op; }
  Value result_type() const { return instruction_.type; }

 protected:
  Value at(size_t index) const { return instruction_.operand(index); }
  // Null if the instruction ends before it.
  Value optional(size_t index) const { return index < size() ? at(index) : Value{}; }
  template <typename T = uint32_t>
  T literal_at(size_t index) const {
    return instruction_.literal<T>(index);
  }
  std::span<const Operand> from(size_t index) const {
    return instruction_.operands().subspan(index);
  }
  uint32_t size() const { return instruction_.operand_count(); }

 private:
  const Instruction& instruction_;
};

// --- Types

struct IntType : View<Op::TypeInt> {
  using View::View;
  uint32_t width() const { return literal_at(0); }
  bool is_signed() const { return literal_at(1) != 0; }
};

struct VectorType : View<Op::TypeVector> {
  using View::View;
  Value component() const { return at(0); }
  uint32_t count() const { return literal_at(1); }
};

struct MatrixType : View<Op::TypeMatrix> {
  using View::View;
  Value column() const { return at(0); }
  uint32_t column_count() const { return literal_at(1); }
};

struct ArrayType : View<Op::TypeArray, Op::TypeRuntimeArray> {
  using View::View;
  Value element() const { return at(0); }
  // A constant or a specialisation constant. Null for a runtime array.
  Value length() const { return optional(1); }
};

struct StructType : View<Op::TypeStruct> {
  using View::View;
  std::span<const Value> members() const { return from(0); }
  Value member(size_t index) const { return at(index); }
  uint32_t member_count() const { return size(); }
};

struct PointerType : View<Op::TypePointer, Op::TypeUntypedPointerKHR> {
  using View::View;
  spirv::StorageClass storage() const { return literal_at<spirv::StorageClass>(0); }
  // Null for an untyped pointer.
  Value pointee() const { return optional(1); }
};

struct SampledImageType : View<Op::TypeSampledImage> {
  using View::View;
  Value image() const { return at(0); }
};

struct FunctionType : View<Op::TypeFunction> {
  using View::View;
  Value return_type() const { return at(0); }
  std::span<const Value> parameters() const { return from(1); }
};

// --- Memory

struct Variable : View<Op::Variable, Op::UntypedVariableKHR> {
  using View::View;
  spirv::StorageClass storage() const { return literal_at<spirv::StorageClass>(0); }
  // Null if there is none. An untyped variable names its data type first.
  Value initializer() const { return optional(op() == Op::Variable ? 1 : 2); }
  // Only an untyped variable can have one; for any variable, ask stored_type().
  Value data_type() const { return op() == Op::Variable ? Value{} : optional(1); }
};

struct Load : View<Op::Load> {
  using View::View;
  static constexpr size_t kPointer = 0;
  Value pointer() const { return at(kPointer); }
  // The MemoryAccess mask and its parameters; usually empty.
  std::span<const Operand> memory_operands() const { return from(1); }
};

struct Store : View<Op::Store> {
  using View::View;
  static constexpr size_t kPointer = 0;
  static constexpr size_t kObject = 1;
  Value pointer() const { return at(kPointer); }
  Value object() const { return at(kObject); }
  // The MemoryAccess mask and its parameters; usually empty.
  std::span<const Operand> memory_operands() const { return from(2); }
};

struct AccessChain : View<Op::AccessChain, Op::InBoundsAccessChain> {
  using View::View;
  static constexpr size_t kBase = 0;
  static constexpr size_t kFirstIndex = 1;
  Value base() const { return at(kBase); }
  std::span<const Value> indices() const { return from(kFirstIndex); }
};

// --- Functions

struct Function : View<Op::Function> {
  using View::View;
  // A mask of spirv::FunctionControl.
  uint32_t control() const { return literal_at(0); }
  Value function_type() const { return at(1); }
};

struct Call : View<Op::FunctionCall> {
  using View::View;
  static constexpr size_t kCallee = 0;
  static constexpr size_t kFirstArgument = 1;
  Value callee() const { return at(kCallee); }
  std::span<const Value> arguments() const { return from(kFirstArgument); }
};

}  // namespace gliss::ir
