// One call of a built-in function, with its arguments evaluated, and the ways to lower it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/small_vector.h"
#include "glsl/builtins/functions.h"
#include "lower/context.h"

namespace gliss::lower {

class BuiltinCall {
 public:
  // Evaluates the arguments, once and from left to right.
  BuiltinCall(Context& context, ExprId expr);

  const glsl::BuiltinFunction& function() const { return function_; }
  const glsl::Action& action() const { return function_.action; }
  // For ActionKind::Image.
  const glsl::ImageSignature& image_signature() const { return image_signature_; }
  ExprId expr() const { return expr_; }
  size_t size() const { return exprs_.size(); }
  glsl::Role role(size_t index) const;
  const glsl::Type& type(size_t index) const { return context_.shader.type_of(exprs_[index]); }
  bool is_constant(size_t index) const { return context_.shader[exprs_[index]].is_constant(); }
  // Of a Folded scalar.
  uint32_t number(size_t index) const;

  // An opaque argument is loaded anew by each call of this.
  Value value(size_t index) const;
  // Of an argument that is opaque, an output or passed by reference.
  LValue lvalue(size_t index) const { return context_.lvalues[arguments_[index].lvalue]; }
  // The plain type of an argument.
  Value value_type(size_t index) const;
  // Converts to the argument's own scalar type.
  void write(size_t index, Value value) const;

  bool is_void() const { return context_.shader.type_of(expr_).is(glsl::TypeKind::Void); }
  Value result_type() const;
  // Those of the instruction that computes the result.
  ir::InstructionFlags flags() const;
  // The action's opcode for the type of the first argument.
  uint16_t opcode() const;
  // Emits with flags().
  Value emit(Op op, Value type, ir::Operands operands) const;

 private:
  struct Argument {
    Value value;
    Id<LValue> lvalue;
  };

  bool needs_lvalue(size_t index) const;

  Context& context_;
  ExprId expr_;
  const glsl::BuiltinFunction& function_;
  std::span<const ExprId> exprs_;
  SmallVector<Argument> arguments_;
  glsl::ImageSignature image_signature_;
};

// Outside a fragment shader, only a layout that groups the invocations gives derivatives.
bool has_derivatives(const Context& context);

// The one struct with these members, for an instruction that has several results.
Value result_struct(Context& context, ir::Operands members);

// instructions.cpp: the action's core or extended instruction on the given operands.
Value emit_action(Context& context, const BuiltinCall& call, Value type, ir::Operands operands);
Value lower_instruction(Context& context, const BuiltinCall& call);
Value lower_per_part(Context& context, const BuiltinCall& call);

// bits.cpp
Value lower_bit_function(Context& context, const BuiltinCall& call);

// images.cpp
Value lower_image_access(Context& context, const BuiltinCall& call);

// image_processing.cpp
Value lower_image_processing(Context& context, const BuiltinCall& call);

// memory.cpp
Value lower_atomic(Context& context, const BuiltinCall& call);
Value lower_barrier(Context& context, const BuiltinCall& call);

// cooperative.cpp
Value lower_cooperative(Context& context, const BuiltinCall& call);
Value lower_saturated_conversion(Context& context, const BuiltinCall& call);

// abort.cpp
Value lower_abort(Context& context, const BuiltinCall& call);

}  // namespace gliss::lower
