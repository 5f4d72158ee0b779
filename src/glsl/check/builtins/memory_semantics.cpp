// The error checks of GL_KHR_memory_scope_semantics.

#include <bit>
#include <cstdint>

#include "glsl/check/builtins/rules.h"
#include "glsl/check/make_expr.h"

namespace gliss::glsl {
namespace {

using spirv::MemorySemantics;
using spirv::Op;
using enum spirv::MemorySemantics;

constexpr MemorySemantics kOrders = Acquire | Release | AcquireRelease;
constexpr MemorySemantics kSemantics = kOrders | MakeAvailable | MakeVisible | Volatile;
constexpr MemorySemantics kStorageClasses =
    UniformMemory | WorkgroupMemory | ImageMemory | OutputMemory;

bool includes(MemorySemantics value, MemorySemantics any_of) {
  return spirv::has_any(static_cast<uint32_t>(value), any_of);
}

bool has_only(MemorySemantics value, MemorySemantics allowed) {
  return (value | allowed) == allowed;
}

struct Operation {
  Op opcode = Op::Nop;
  bool is_barrier = false;
  // The failing half of a compare-and-swap, which only reads.
  bool is_unequal = false;
};

// What is wrong, or nothing.
std::string_view find_fault(Operation operation, MemorySemantics storage,
                            MemorySemantics semantics) {
  const bool acquires = includes(semantics, Acquire | AcquireRelease);
  const bool releases = includes(semantics, Release | AcquireRelease);
  const int orders =
      std::popcount(static_cast<uint32_t>(semantics) & static_cast<uint32_t>(kOrders));
  const struct {
    bool applies;
    std::string_view message;
  } faults[] = {
      {!has_only(semantics, kSemantics), "takes only 'gl_Semantics*' values as semantics"},
      {!has_only(storage, kStorageClasses),
       "takes only 'gl_StorageSemantics*' values as storage semantics"},
      {orders > 1,
       "takes only one of 'gl_SemanticsAcquire', 'gl_SemanticsRelease' and "
       "'gl_SemanticsAcquireRelease'"},
      {operation.opcode == Op::AtomicStore && acquires, "cannot acquire"},
      {operation.opcode == Op::AtomicLoad && releases, "cannot release"},
      {operation.is_unequal && releases, "cannot release when the values are unequal"},
      {operation.opcode == Op::MemoryBarrier && orders == 0, "must acquire, release or do both"},
      {operation.is_barrier && semantics != None && storage == None,
       "needs storage semantics other than 'gl_StorageSemanticsNone'"},
      {includes(semantics, MakeAvailable) && !releases,
       "must release if it has 'gl_SemanticsMakeAvailable'"},
      {includes(semantics, MakeVisible) && !acquires,
       "must acquire if it has 'gl_SemanticsMakeVisible'"},
      {operation.is_barrier && includes(semantics, Volatile), "cannot have 'gl_SemanticsVolatile'"},
  };
  for (const auto& fault : faults) {
    if (fault.applies) {
      return fault.message;
    }
  }
  return {};
}

bool check_scope_value(Context& context, ExprId argument) {
  const int64_t scope = *integer_value(context, argument);
  if (scope < static_cast<int64_t>(spirv::Scope::Device) ||
      scope > static_cast<int64_t>(spirv::Scope::ShaderCallKHR)) {
    context.error(context.span(argument), "a scope must be one of the 'gl_Scope*' values");
    return false;
  }
  return true;
}

}  // namespace

bool check_memory_semantics(Context& context, const BuiltinCall& call) {
  const auto value_at = [&](size_t index) {
    return static_cast<MemorySemantics>(*integer_value(context, call.arguments[index]));
  };
  Operation operation = {static_cast<Op>(call.function.action.opcode(ScalarType::Uint)),
                         call.function.action.kind == ActionKind::Barrier};
  for (size_t index = 0; index < call.arguments.size(); ++index) {
    const Role role = call.role(context, index);
    if (role == Role::Scope && !check_scope_value(context, call.arguments[index])) {
      return false;
    }
    if (role != Role::Semantics) {
      continue;
    }
    std::string_view fault = find_fault(operation, value_at(index - 1), value_at(index));
    if (fault.empty() && operation.is_unequal &&
        includes(value_at(index), Volatile) != includes(value_at(index - 2), Volatile)) {
      fault = "needs 'gl_SemanticsVolatile' in both of its semantics or in neither";
    }
    if (!fault.empty()) {
      context.error(context.span(call.arguments[index]), "'{}' {}", call.name(), fault);
      return false;
    }
    operation.is_unequal = true;
  }
  return true;
}

}  // namespace gliss::glsl
