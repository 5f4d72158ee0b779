// Names for the operands of instructions, so that no pass has to count them:
//
//   const ir::Store store(module, value);
//   forward(store.pointer(), store.object());
//
// A view is one reference to the instruction, and shows later changes to it. The caller has already
// looked at the opcode; builds with assertions check that. Views only read. An operand that passes
// overwrite has its index beside it: `module[value].operands()[ir::Store::kObject] = other`.
//
// The operands of an OpTypeImage are ir::ImageType, in ir/types.h, and ir/image_access.h has the
// view of sampling, fetching, reading and writing.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>

#include "ir/module.h"

namespace gliss::ir {

// What all views share. `Ops` are the opcodes that have the view's operands; a view that lists
// none serves a class of opcodes, which the caller knows.
template <Op... Ops>
class View {
 public:
  static constexpr bool matches(Op op) { return sizeof...(Ops) == 0 || ((op == Ops) || ...); }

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
  uint32_t signedness() const { return literal_at(1); }
  bool is_signed() const { return signedness() != 0; }
};

struct NumberType : View<Op::TypeInt, Op::TypeFloat> {
  using View::View;
  uint32_t width() const { return literal_at(0); }
};

struct FloatType : View<Op::TypeFloat> {
  using View::View;
  uint32_t width() const { return literal_at(0); }
  // Without an encoding, it is IEEE 754's.
  bool has_encoding() const { return size() > 1; }
  spirv::FPEncoding encoding() const { return literal_at<spirv::FPEncoding>(1); }
};

struct VectorType : View<Op::TypeVector> {
  using View::View;
  Value component() const { return at(0); }
  uint32_t count() const { return literal_at(1); }
};

// A long or cooperative vector.
struct LongVectorType : View<Op::TypeVectorIdEXT> {
  using View::View;
  Value component() const { return at(0); }
  // A constant or a specialisation constant.
  Value count() const { return at(1); }
};

struct CooperativeMatrixType : View<Op::TypeCooperativeMatrixKHR, Op::TypeCooperativeMatrixNV> {
  using View::View;
  Value component() const { return at(0); }
  // Each is a constant or a specialisation constant. NV's type has no use.
  Value scope() const { return at(1); }
  Value rows() const { return at(2); }
  Value columns() const { return at(3); }
  Value use() const { return optional(4); }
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
  static constexpr size_t kPointee = 1;
  spirv::StorageClass storage() const { return literal_at<spirv::StorageClass>(0); }
  // Null for an untyped pointer.
  Value pointee() const { return optional(kPointee); }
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
  static constexpr size_t kStorage = 0;
  spirv::StorageClass storage() const { return literal_at<spirv::StorageClass>(kStorage); }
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

struct LoadOrStore : View<Op::Load, Op::Store> {
  using View::View;
  static constexpr size_t kPointer = 0;
  Value pointer() const { return at(kPointer); }
  // A mask of spirv::MemoryAccess.
  uint32_t memory_access() const { return optional(op() == Op::Store ? 2 : 1).index; }
};

// Any of the atomic instructions.
struct Atomic : View<> {
  using View::View;
  Value pointer() const { return at(0); }
  // Of an OpAtomicStore, after its scope and semantics.
  Value stored_value() const { return at(3); }
};

struct AccessChain : View<Op::AccessChain, Op::InBoundsAccessChain> {
  using View::View;
  static constexpr size_t kBase = 0;
  static constexpr size_t kFirstIndex = 1;
  Value base() const { return at(kBase); }
  std::span<const Value> indices() const { return from(kFirstIndex); }
};

// Also the forms that passes leave alone: those that step over an element, and untyped ones.
struct AnyAccessChain
    : View<Op::AccessChain, Op::InBoundsAccessChain, Op::PtrAccessChain, Op::InBoundsPtrAccessChain,
           Op::UntypedAccessChainKHR, Op::UntypedInBoundsAccessChainKHR,
           Op::UntypedPtrAccessChainKHR, Op::UntypedInBoundsPtrAccessChainKHR> {
  using View::View;
  // Null unless the chain is untyped.
  Value base_type() const { return base_index() != 0 ? at(0) : Value{}; }
  Value base() const { return at(base_index()); }
  // Null unless the base is taken for the start of an array.
  Value element() const { return has_element() ? at(base_index() + 1) : Value{}; }
  std::span<const Value> indices() const { return from(base_index() + (has_element() ? 2 : 1)); }

 private:
  size_t base_index() const { return op() >= Op::UntypedAccessChainKHR ? 1 : 0; }
  bool has_element() const {
    return op() == Op::PtrAccessChain || op() == Op::InBoundsPtrAccessChain ||
           op() == Op::UntypedPtrAccessChainKHR || op() == Op::UntypedInBoundsPtrAccessChainKHR;
  }
};

struct ArrayLength : View<Op::ArrayLength, Op::UntypedArrayLengthKHR> {
  using View::View;
  // Null unless the pointer is untyped.
  Value block_type() const { return op() == Op::ArrayLength ? Value{} : at(0); }
  Value pointer() const { return at(size() - 2); }
  uint32_t member() const { return literal_at(size() - 1); }
};

// --- Arithmetic and composites

// Any instruction with one operand, such as a negation, a conversion or a copy.
struct Unary : View<> {
  using View::View;
  Value operand() const { return at(0); }
};

// Any instruction that starts with two operands, such as a sum or a comparison.
struct Binary : View<> {
  using View::View;
  static constexpr size_t kLeft = 0;
  static constexpr size_t kRight = 1;
  Value left() const { return at(kLeft); }
  Value right() const { return at(kRight); }
};

struct Select : View<Op::Select> {
  using View::View;
  Value condition() const { return at(0); }
  Value if_true() const { return at(1); }
  Value if_false() const { return at(2); }
};

struct CompositeExtract : View<Op::CompositeExtract> {
  using View::View;
  Value composite() const { return at(0); }
  // Literal indices, outermost first.
  std::span<const Operand> path() const { return from(1); }
};

struct CompositeInsert : View<Op::CompositeInsert> {
  using View::View;
  Value object() const { return at(0); }
  Value composite() const { return at(1); }
  std::span<const Operand> path() const { return from(2); }
};

struct VectorShuffle : View<Op::VectorShuffle> {
  using View::View;
  static constexpr uint32_t kUndefined = UINT32_MAX;
  std::span<const Value> vectors() const { return from(0).first(2); }
  // Literals, which count through the first vector and on through the second.
  std::span<const Operand> components() const { return from(2); }
};

struct DynamicComponent : View<Op::VectorExtractDynamic, Op::VectorInsertDynamic> {
  using View::View;
  Value vector() const { return at(0); }
  // Null for an extraction.
  Value inserted() const { return op() == Op::VectorInsertDynamic ? at(1) : Value{}; }
  Value index() const { return at(size() - 1); }
};

// OpCompositeConstructReplicateEXT, or either of its constant forms.
struct Replicate : View<Op::CompositeConstructReplicateEXT, Op::ConstantCompositeReplicateEXT,
                        Op::SpecConstantCompositeReplicateEXT> {
  using View::View;
  Value part() const { return at(0); }
};

// A reduction or a scan over a subgroup.
struct GroupArithmetic : View<> {
  using View::View;
  spirv::GroupOperation operation() const { return literal_at<spirv::GroupOperation>(1); }
  // The size of a cluster or the ballot of a partition, or null.
  Value grouping() const { return optional(3); }
};

struct ExtInst : View<Op::ExtInst, Op::ExtInstWithForwardRefsKHR> {
  using View::View;
  static constexpr size_t kNumber = 1;
  static constexpr size_t kFirstArgument = 2;
  // The OpExtInstImport of its set.
  Value import() const { return at(0); }
  // As a number or an enumerant of the set: number<spirv::Std450>().
  template <typename T = uint32_t>
  T number() const {
    return literal_at<T>(kNumber);
  }
  std::span<const Value> arguments() const { return from(kFirstArgument); }
};

// --- Images

struct SampledImage : View<Op::SampledImage> {
  using View::View;
  Value image() const { return at(0); }
  Value sampler() const { return at(1); }
};

struct ImageQuery : View<Op::ImageQuerySizeLod, Op::ImageQuerySize, Op::ImageQueryLod,
                         Op::ImageQueryLevels, Op::ImageQuerySamples> {
  using View::View;
  Value image() const { return at(0); }
  // Null unless it asks for a level of detail.
  Value coordinate() const { return op() == Op::ImageQueryLod ? at(1) : Value{}; }
};

struct TexelPointer : View<Op::ImageTexelPointer, Op::UntypedImageTexelPointerEXT> {
  using View::View;
  // Null unless the pointer is untyped.
  Value image_type() const { return op() == Op::ImageTexelPointer ? Value{} : at(0); }
  // A pointer to the image.
  Value image() const { return at(size() - 3); }
  Value coordinate() const { return at(size() - 2); }
};

// --- Control flow

struct Phi : View<Op::Phi> {
  using View::View;
  // Where the two operands of an incoming edge are.
  static constexpr size_t value_index(size_t edge) { return 2 * edge; }
  static constexpr size_t block_index(size_t edge) { return 2 * edge + 1; }
  uint32_t count() const { return size() / 2; }
  Value value(size_t edge) const { return at(value_index(edge)); }
  Value block(size_t edge) const { return at(block_index(edge)); }
};

struct Merge : View<Op::SelectionMerge, Op::LoopMerge> {
  using View::View;
  static constexpr size_t kMergeBlock = 0;
  static constexpr size_t kContinueTarget = 1;
  Value merge_block() const { return at(kMergeBlock); }
  // Null for a selection.
  Value continue_target() const { return op() == Op::LoopMerge ? at(kContinueTarget) : Value{}; }
  // A mask of spirv::SelectionControl or of spirv::LoopControl.
  uint32_t control() const { return literal_at(op() == Op::LoopMerge ? 2 : 1); }
};

struct Branch : View<Op::Branch> {
  using View::View;
  static constexpr size_t kTarget = 0;
  Value target() const { return at(kTarget); }
};

struct BranchConditional : View<Op::BranchConditional> {
  using View::View;
  static constexpr size_t kCondition = 0;
  static constexpr size_t kIfTrue = 1;
  static constexpr size_t kIfFalse = 2;
  Value condition() const { return at(kCondition); }
  Value if_true() const { return at(kIfTrue); }
  Value if_false() const { return at(kIfFalse); }
  bool has_weights() const { return size() > kIfFalse + 1; }
};

// It needs the module, since the selector's type says how long the value of a case is.
class Switch : public View<Op::Switch> {
 public:
  static constexpr size_t kDefault = 1;

  Switch(const Module& module, Value value) : Switch(module, module[value]) {}
  Switch(const Module& module, const Instruction& instruction) : View(instruction) {
    const Instruction& type = module[module.type_of(selector())];
    value_words_ = type.op == Op::TypeInt && IntType(type).width() > 32 ? 2 : 1;
  }

  Value selector() const { return at(0); }
  Value default_target() const { return at(kDefault); }
  uint32_t value_words() const { return value_words_; }
  uint32_t case_count() const { return (size() - 2) / (value_words_ + 1); }
  // As it is written: the value for a narrow signed selector is sign-extended to 32 bits.
  uint64_t case_value(size_t index) const {
    const size_t first = target_index(index) - value_words_;
    return value_words_ == 2 ? uint64_t{literal_at(first + 1)} << 32 | literal_at(first)
                             : literal_at(first);
  }
  Value case_target(size_t index) const { return at(target_index(index)); }
  size_t target_index(size_t index) const { return kDefault + (index + 1) * (value_words_ + 1); }

 private:
  uint32_t value_words_ = 1;
};

// --- Functions

struct Function : View<Op::Function> {
  using View::View;
  static constexpr size_t kFunctionType = 1;
  // A mask of spirv::FunctionControl.
  uint32_t control() const { return literal_at(0); }
  Value function_type() const { return at(kFunctionType); }
};

struct ReturnValue : View<Op::ReturnValue> {
  using View::View;
  Value value() const { return at(0); }
};

struct Call : View<Op::FunctionCall> {
  using View::View;
  static constexpr size_t kCallee = 0;
  static constexpr size_t kFirstArgument = 1;
  Value callee() const { return at(kCallee); }
  std::span<const Value> arguments() const { return from(kFirstArgument); }
};

}  // namespace gliss::ir
