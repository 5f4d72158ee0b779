// Makes types, constants, functions and instructions. A Builder is only a module and an insertion
// point, so make one wherever it is needed.
//
//   Builder b(module);
//   const Value main = b.begin_function(b.function_type(b.void_type(), {}));
//   const Value sum = b.emit(Op::FAdd, b.float_type(), {b.load(input), b.float_constant(1)});
//   b.store(output, sum);
//   b.emit_void(Op::Return);
//
// Nothing is folded or checked here; ir::verify checks.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/scalar_type.h"
#include "ir/module.h"
#include "ir/types.h"

namespace gliss::ir {

// An operand of an instruction or a type that GL_EXT_spirv_intrinsics spells out.
struct IntrinsicOperand {
  Operand word;
  bool is_id = true;
};

struct SwitchCase {
  // Extended as the selector's type says.
  uint64_t value = 0;
  Value block;
};

class Builder {
 public:
  explicit Builder(Module& module) : module_(&module) {}

  Module& module() const { return *module_; }

  // --- Types. Equal arguments give the same Value, except for structs and forward pointers.

  Value void_type() { return simple_type(Op::TypeVoid); }
  Value scalar_type(ScalarType scalar) { return module_->scalar_type(scalar); }
  Value bool_type() { return scalar_type(ScalarType::Bool); }
  Value int_type() { return scalar_type(ScalarType::Int); }
  Value uint_type() { return scalar_type(ScalarType::Uint); }
  Value float_type() { return scalar_type(ScalarType::Float); }
  // A count of 1 gives the component itself.
  Value vector_type(Value component, uint32_t count);
  Value vector_type(ScalarType scalar, uint32_t count) {
    return vector_type(scalar_type(scalar), count);
  }
  Value matrix_type(Value column, uint32_t columns);
  // `length` is a constant or a specialisation constant. A stride of 0 means no explicit layout.
  Value array_type(Value element, Value length, uint32_t stride = 0);
  Value runtime_array_type(Value element, uint32_t stride = 0);
  // Always a new type.
  Value struct_type(Operands members, std::string_view name = {});
  Value pointer_type(spirv::StorageClass storage, Value pointee, uint32_t stride = 0);
  // For a buffer reference whose block is not made yet. Complete it before writing the module, and
  // before asking pointer_type() for the same pointer.
  Value forward_pointer_type(spirv::StorageClass storage);
  void complete_pointer_type(Value pointer, Value pointee);
  Value function_type(Value result, Operands parameters);
  Value image_type(const ImageType& image);
  Value sampled_image_type(Value image) { return simple_type(Op::TypeSampledImage, {image}); }
  // Any other type, such as OpTypeSampler or OpTypeCooperativeMatrixKHR.
  Value simple_type(Op op, Operands operands = {}) { return module_->intern(op, {}, operands); }
  Value intrinsic_type(uint32_t opcode, std::span<const IntrinsicOperand> operands);

  // --- Constants. Equal arguments give the same Value.

  // `bits` is zero-extended, as an eval::Lane is.
  Value constant(ScalarType scalar, uint64_t bits);
  Value bool_constant(bool value) { return constant(ScalarType::Bool, value ? 1 : 0); }
  Value int_constant(int32_t value) {
    return constant(ScalarType::Int, static_cast<uint32_t>(value));
  }
  Value uint_constant(uint32_t value) { return constant(ScalarType::Uint, value); }
  Value float_constant(float value);
  // An OpSpecConstantComposite, always new, if any part is a specialisation constant.
  Value composite_constant(Value type, Operands parts);
  // Every component of a vector type is `scalar`. A scalar type gives `scalar` itself.
  Value splat_constant(Value type, Value scalar);
  Value null_constant(Value type) { return module_->intern(Op::ConstantNull, type, {}); }
  Value undef(Value type) { return module_->intern(Op::Undef, type, {}); }

  // --- Module scope. Each call makes a new Value.

  // Joins globals(), with its SpecId.
  Value spec_constant(ScalarType scalar, uint64_t default_value, uint32_t spec_id);
  // Written only if something uses it.
  Value spec_constant_op(Op op, Value type, Operands operands);
  // Joins globals().
  Value global_variable(spirv::StorageClass storage, Value stored, Value initializer = {});
  // A debug instruction at module scope. It is written only if something uses it, unless the caller
  // adds it with module.append({}, value).
  Value debug_info(spirv::DebugInfo instruction, Operands operands);

  // --- Functions and blocks

  // Joins functions() with its parameters and no blocks, so that calls can precede the body. The
  // insertion point stays where it is.
  Value declare_function(Value type, spirv::FunctionControl control = {});
  // Gives a declared function its entry block and moves there.
  void begin_body(Value function);
  Value begin_function(Value type, spirv::FunctionControl control = {});

  // A block that branches can name before start_block() gives it a position.
  Value new_block() { return module_->create(Op::Label, {}, {}); }
  // Appends `block` to the current function and moves there.
  void start_block(Value block);

  void move_to_end(Value block) {
    block_ = block;
    before_ = {};
  }
  // Also takes over the source position of `instruction`.
  void move_before(Value instruction);
  Value block() const { return block_; }
  Value function() const { return (*module_)[block_].parent; }
  // Whether the current block has its terminator. Emitting at the end of such a block starts a new,
  // unreachable one.
  bool is_terminated() const;

  // Every instruction emitted from now on gets these.
  void set_position(SourcePositionId position) { position_ = position; }
  void set_flags(InstructionFlags flags) { flags_ = flags; }
  SourcePositionId position() const { return position_; }
  InstructionFlags flags() const { return flags_; }

  // --- Instructions

  // Any instruction. The operands are SPIR-V's, after the result id: wrap literals in literal().
  Value emit(Op op, Value type, Operands operands);
  // One without a result.
  Value emit_void(Op op, Operands operands = {}) { return emit(op, {}, operands); }
  Value ext_inst(spirv::InstructionSet set, uint32_t number, Value type, Operands operands);
  Value std450(spirv::Std450 instruction, Value type, Operands operands) {
    return ext_inst(spirv::InstructionSet::Std450, static_cast<uint32_t>(instruction), type,
                    operands);
  }
  // A null `type` means no result. For an extended instruction the opcode is OpExtInst's, and the
  // operands start with module.import(name) and the instruction's number.
  Value intrinsic(uint32_t opcode, Value type, std::span<const IntrinsicOperand> operands);

  // A Function variable, placed at the start of the current function.
  Value local_variable(Value stored, Value initializer = {});
  // `access` is a MemoryAccess mask followed by its parameters.
  Value load(Value pointer, Operands access = {});
  Value store(Value pointer, Value value, Operands access = {});
  // Works out the result type, so an index into a struct must be a constant. No indices give
  // `base`.
  Value access_chain(Value base, Operands indices);
  Value extract(Value composite, uint32_t index);
  Value insert(Value composite, uint32_t index, Value part);
  Value construct(Value type, Operands parts) { return emit(Op::CompositeConstruct, type, parts); }
  Value call(Value function, Operands arguments);
  // Goes after the block's other phis. `incoming` alternates values and predecessor blocks; use
  // Module::set_operands for those that are known only later.
  Value phi(Value type, Operands incoming);

  // --- Terminators

  // Does nothing in a terminated block, so that it can close an arm that may have returned.
  void branch(Value target);
  // Without a merge, as for a loop's test or a conditional break.
  void branch_if(Value condition, Value if_true, Value if_false);
  // Heads a selection. Either arm may be `merge` itself.
  void selection(Value condition, Value if_true, Value if_false, Value merge,
                 spirv::SelectionControl control = {});
  void switch_on(Value selector, Value default_block, std::span<const SwitchCase> cases,
                 Value merge, spirv::SelectionControl control = {});
  // Makes the current block a loop's header. Follow it with branch() or branch_if().
  void loop_merge(Value merge, Value continue_target, spirv::LoopControl control = {},
                  Operands parameters = {});

 private:
  Value make(Op op, Value type, Operands operands);

  Module* module_;
  Value block_;
  // Null for the end of the block.
  Value before_;
  // The last variable that this builder made, which spares a search for the next one's position.
  Value last_variable_;
  SourcePositionId position_;
  InstructionFlags flags_;
};

}  // namespace gliss::ir
