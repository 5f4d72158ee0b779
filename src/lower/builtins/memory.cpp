// Atomics and barriers.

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

Value scope_constant(Context& context, Scope scope) {
  if (scope == Scope::QueueFamily) {
    context.require_vulkan_memory_model();
  }
  return context.builder.uint_constant(static_cast<uint32_t>(scope));
}

Value semantics_constant(Context& context, MemorySemantics semantics) {
  const auto bits = static_cast<uint32_t>(semantics);
  if (spirv::has_any(bits, OutputMemory | MakeAvailable | MakeVisible | Volatile)) {
    context.require_vulkan_memory_model();
  }
  return context.builder.uint_constant(bits);
}

// The arguments of an atomic or a barrier, by their roles.
struct Synchronization {
  SmallVector<Scope, 2> scopes;
  SmallVector<MemorySemantics, 2> semantics;
  SmallVector<Value, 2> data;
};

Synchronization sort_arguments(const BuiltinCall& call, size_t first) {
  Synchronization sorted;
  for (size_t index = first; index < call.size(); ++index) {
    const Role role = call.role(index);
    if (role == Role::Scope) {
      sorted.scopes.push_back(static_cast<Scope>(call.number(index)));
    } else if (role == Role::Semantics) {
      sorted.semantics.push_back(
          static_cast<MemorySemantics>(call.number(index - 1) | call.number(index)));
    } else if (role == Role::In) {
      sorted.data.push_back(call.value(index));
    }
  }
  return sorted;
}

// Of the scopes, the last is that of memory, and any before it that of execution.
void settle_written_scopes(Context& context, const BuiltinCall& call, std::span<Scope> scopes) {
  for (const Scope scope : scopes) {
    if (!has_scope(context, scope)) {
      context.diagnostics.fatal(
          call.span(), "a {} shader has no '{}'", glsl::stage_name(context.stage()),
          scope == Scope::Workgroup ? "gl_ScopeWorkgroup" : "gl_ScopeShaderCallEXT");
    }
  }
  scopes.back() = usable_memory_scope(context, scopes.back());
  // VUID-StandaloneSpirv-ExecutionModel-07320
  if (context.stage() == Stage::TessControl && context.shader.language.target().is_vulkan() &&
      scopes.back() == Scope::Workgroup) {
    context.require_vulkan_memory_model();
  }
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
  const Place image = call.place(0);
  const Value sample = call.type(0).image.multisampled ? call.value(2) : builder.int_constant(0);
  const Value pointer = pointer_to(context, image);
  const FlagScope flags(context, flags_of(image) & ir::Flag::NonUniform);
  if (image.viewed_as) {
    return builder.emit(
        Op::UntypedImageTexelPointerEXT, untyped_pointer_type(context, spirv::StorageClass::Image),
        {lower_type(context, image.type, image.form), pointer, call.value(1), sample});
  }
  return builder.emit(Op::ImageTexelPointer,
                      builder.pointer_type(spirv::StorageClass::Image, texel_type),
                      {pointer, call.value(1), sample});
}

}  // namespace

Value lower_atomic(Context& context, const BuiltinCall& call) {
  const auto op = static_cast<Op>(call.opcode());
  const Place memory = call.place(0);
  Synchronization arguments = sort_arguments(call, glsl::image_argument_count(call.type(0)));
  if (arguments.scopes.empty()) {
    arguments.scopes.push_back(widest_scope(context));
    arguments.semantics.resize(op == Op::AtomicCompareExchange ? 2 : 1, None);
  }
  settle_written_scopes(context, call, arguments.scopes);
  const Value type =
      call.is_void() ? context.module.type_of(arguments.data[0]) : call.result_type();
  SmallVector<Value> operands = {call.type(0).is(glsl::TypeKind::Image)
                                     ? texel_pointer(context, call, type)
                                     : pointer_to(context, memory),
                                 scope_constant(context, arguments.scopes[0])};
  const bool is_volatile =
      context.uses_vulkan_memory_model() && coherence_of(context, memory).is_volatile;
  const MemorySemantics implied = is_volatile ? Volatile : None;
  for (const MemorySemantics semantics : arguments.semantics) {
    operands.push_back(semantics_constant(context, semantics | implied));
  }
  // SPIR-V puts the new value before the one to compare with.
  for (size_t index = arguments.data.size(); index > 0; --index) {
    operands.push_back(arguments.data[index - 1]);
  }
  const Value old = emit_action(context, call, call.result_type(), operands);
  // atomicCounterDecrement alone gives the new value.
  return op == Op::AtomicIDecrement
             ? call.emit(Op::ISub, type, {old, context.builder.uint_constant(1)})
             : old;
}

Value lower_barrier(Context& context, const BuiltinCall& call) {
  Synchronization barrier =
      call.size() == 0 ? fixed_barrier(context, call.action()) : sort_arguments(call, 0);
  if (call.size() != 0) {
    settle_written_scopes(context, call, barrier.scopes);
  }
  SmallVector<Value, 3> operands;
  for (const Scope scope : barrier.scopes) {
    operands.push_back(scope_constant(context, scope));
  }
  operands.push_back(semantics_constant(context, barrier.semantics[0]));
  return context.builder.emit_void(static_cast<Op>(call.opcode()), operands);
}

}  // namespace gliss::lower
