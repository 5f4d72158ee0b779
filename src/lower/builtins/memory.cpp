// Atomics and barriers.

#include "glsl/tree/memory_model.h"
#include "lower/builtins/call.h"
#include "lower/heaps.h"
#include "lower/memory_access.h"
#include "lower/types.h"

namespace gliss::lower {
namespace {

using glsl::Role;
using spirv::MemorySemantics;
using spirv::Scope;
using enum spirv::MemorySemantics;

using glsl::Synchronization;

template <typename Word>
Value word_constant(Context& context, Word word) {
  return context.builder.uint_constant(static_cast<uint32_t>(word));
}

// The values that an atomic function combines with memory, or compares it with.
SmallVector<Value, 2> data_arguments(const BuiltinCall& call) {
  SmallVector<Value, 2> data;
  for (size_t index = glsl::image_argument_count(call.type(0)); index < call.size(); ++index) {
    if (call.role(index) == Role::In) {
      data.push_back(call.value(index));
    }
  }
  return data;
}

Synchronization written_for_target(const Context& context, const BuiltinCall& call) {
  Synchronization written = glsl::written_synchronization(context.shader, call.expr());
  if (!written.scopes.empty()) {
    written.scopes.back() = usable_memory_scope(context, written.scopes.back());
  }
  return written;
}

Synchronization fixed_barrier(const Context& context, const glsl::Action& action) {
  const bool is_control = action.leading[2].form != glsl::FixedOperand::Form::None;
  if (action.rule == glsl::CallRule::TessellationBarrier && !context.uses_vulkan_memory_model()) {
    return {.scopes = {Scope::Workgroup, Scope::Invocation}, .semantics = {None}};
  }
  Synchronization fixed;
  for (size_t index = 0; index < (is_control ? 2 : 1); ++index) {
    const auto scope = static_cast<Scope>(action.leading[index].value);
    fixed.scopes.push_back(scope == Scope::Device ? widest_scope(context) : scope);
  }
  const uint32_t semantics = action.leading[is_control ? 2 : 1].value;
  // Under Vulkan, atomic counters live in buffers.
  const bool orders_counters = spirv::has_any(semantics, AtomicCounterMemory) &&
                               context.shader.language.target().is_vulkan();
  fixed.semantics.push_back(static_cast<MemorySemantics>(semantics) |
                            (orders_counters ? UniformMemory : None));
  return fixed;
}

Value texel_pointer(Context& context, const BuiltinCall& call, Value texel_type) {
  ir::Builder& builder = context.builder;
  const LValue image = call.lvalue(0);
  const Value sample = call.type(0).image.multisampled ? call.value(2) : builder.int_constant(0);
  const Value pointer = pointer_to(context, image);
  const FlagScope flags(context, flags_of(image) & ir::Flag::NonUniform);
  if (image.viewed_as) {
    return builder.emit(
        Op::UntypedImageTexelPointerEXT, untyped_pointer_type(context, spirv::StorageClass::Image),
        {lower_type(context, image.type, image.memory_layout), pointer, call.value(1), sample});
  }
  return builder.emit(Op::ImageTexelPointer,
                      builder.pointer_type(spirv::StorageClass::Image, texel_type),
                      {pointer, call.value(1), sample});
}

}  // namespace

Value lower_atomic(Context& context, const BuiltinCall& call) {
  const auto op = static_cast<Op>(call.opcode());
  const LValue memory = call.lvalue(0);
  Synchronization arguments = written_for_target(context, call);
  const SmallVector<Value, 2> data = data_arguments(call);
  if (arguments.scopes.empty()) {
    arguments.scopes.push_back(widest_scope(context));
    arguments.semantics.resize(op == Op::AtomicCompareExchange ? 2 : 1, None);
  }
  const Value type = call.is_void() ? context.module.type_of(data[0]) : call.result_type();
  SmallVector<Value> operands = {call.type(0).is(glsl::TypeKind::Image)
                                     ? texel_pointer(context, call, type)
                                     : pointer_to(context, memory),
                                 word_constant(context, arguments.scopes[0])};
  const bool is_volatile =
      context.uses_vulkan_memory_model() && coherence_of(context, memory).is_volatile;
  const MemorySemantics implied = is_volatile ? Volatile : None;
  for (const MemorySemantics semantics : arguments.semantics) {
    operands.push_back(word_constant(context, semantics | implied));
  }
  // SPIR-V puts the new value before the one to compare with.
  for (size_t index = data.size(); index > 0; --index) {
    operands.push_back(data[index - 1]);
  }
  const Value old = emit_action(context, call, call.result_type(), operands);
  // atomicCounterDecrement alone gives the new value.
  return op == Op::AtomicIDecrement
             ? call.emit(Op::ISub, type, {old, context.builder.uint_constant(1)})
             : old;
}

Value lower_barrier(Context& context, const BuiltinCall& call) {
  const Synchronization barrier =
      call.size() == 0 ? fixed_barrier(context, call.action()) : written_for_target(context, call);
  SmallVector<Value, 3> operands;
  for (const Scope scope : barrier.scopes) {
    operands.push_back(word_constant(context, scope));
  }
  operands.push_back(word_constant(context, barrier.semantics[0]));
  return context.builder.emit_void(static_cast<Op>(call.opcode()), operands);
}

}  // namespace gliss::lower
