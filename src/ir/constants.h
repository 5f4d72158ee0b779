// The one evaluator of the IR's constants, for the optimiser, specialisation, layout and
// reflection.
//
// A result is a plain constant of the same module. It is interned, and so is written only if
// something comes to use it. What cannot be evaluated gives null or nullopt, never zero.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "eval/lane.h"
#include "ir/builder.h"

namespace gliss::ir {

// A constant that specialisation cannot change.
constexpr bool is_plain_constant(Op op) {
  return op == Op::Constant || op == Op::ConstantComposite || op == Op::ConstantTrue ||
         op == Op::ConstantFalse || op == Op::ConstantNull ||
         op == Op::ConstantCompositeReplicateEXT;
}

// One part of a composite constant or OpUndef. Null for any other value.
Value constant_part(Builder& builder, Value composite, uint32_t index);

// The bits of a scalar constant, or those that all the components of a vector constant share.
std::optional<eval::Lane> splat_bits(const Module& module, Value value);
// A scalar or vector constant with these bits in each component. Null for any other type.
Value splat_constant(Builder& builder, Value type, eval::Lane bits);

// What an operation gives where SPIR-V leaves its result undefined, as for a division by zero.
enum class IfUndefined : uint8_t {
  Nothing,
  // The harmless value of src/eval, which is also what the GLSL checker sized an array with.
  Harmless,
};

// An operation on plain scalars, vectors and matrices.
Value evaluate(Builder& builder, Op op, Value type, std::span<const Value> operands,
               IfUndefined if_undefined = IfUndefined::Nothing);
Value evaluate(Builder& builder, spirv::Std450 op, Value type, std::span<const Value> operands);

// The constants among the operands of an OpSpecConstantOp. Its literals follow them.
std::span<const Value> spec_op_inputs(const Instruction& spec_op);
// What an OpSpecConstantOp gives when its inputs have these values.
Value evaluate_spec_op(Builder& builder, const Instruction& spec_op, std::span<const Value> inputs,
                       IfUndefined if_undefined);

// The values that constants have when nothing is specialised. Each is worked out once.
class Defaults {
 public:
  explicit Defaults(Module& module) : builder_(module) {}

  // The plain constant that stands for any constant.
  Value value(Value constant);
  // Of a scalar.
  std::optional<eval::Lane> lane(Value constant) {
    return constant_bits(builder_.module(), value(constant));
  }

 private:
  struct Entry {
    bool is_visited = false;
    Value value;
  };

  Value compute(Value constant);

  Builder builder_;
  IdMap<Instruction, Entry> entries_;
};

}  // namespace gliss::ir
