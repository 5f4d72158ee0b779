// The error checks of GL_KHR_memory_scope_semantics, and what Vulkan asks of semantics.

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "glsl/check/builtins/rules.h"
#include "glsl/check/deferred_errors.h"
#include "glsl/check/expressions/make_expr.h"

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

// A pair of `storage` and `semantics` arguments.
struct Ordering {
  MemorySemantics storage = None;
  MemorySemantics semantics = None;

  bool has(MemorySemantics any_of) const { return includes(semantics, any_of); }
  bool acquires() const { return has(Acquire | AcquireRelease); }
  bool releases() const { return has(Release | AcquireRelease); }
};

struct Fault {
  bool applies = false;
  std::string_view message;
};

// Empty if none applies.
std::string_view first_of(std::initializer_list<Fault> faults) {
  for (const Fault& fault : faults) {
    if (fault.applies) {
      return fault.message;
    }
  }
  return {};
}

// The extension's list of error checks, with what spirv-val adds for Vulkan.
std::string_view find_fault(const Action& action, Ordering ordering) {
  const auto op = static_cast<Op>(action.opcode(ScalarType::Uint));
  const int orders =
      std::popcount(static_cast<uint32_t>(ordering.semantics) & static_cast<uint32_t>(kOrders));
  return first_of({
      {!has_only(ordering.semantics, kSemantics), "takes only 'gl_Semantics*' values as semantics"},
      {!has_only(ordering.storage, kStorageClasses),
       "takes only 'gl_StorageSemantics*' values as storage semantics"},
      {orders > 1,
       "takes only one of 'gl_SemanticsAcquire', 'gl_SemanticsRelease' and "
       "'gl_SemanticsAcquireRelease'"},
      {(op == Op::AtomicStore || op == Op::ControlBarrierArriveINTEL) && ordering.acquires(),
       "cannot acquire"},
      {(op == Op::AtomicLoad || op == Op::ControlBarrierWaitINTEL) && ordering.releases(),
       "cannot release"},
      {op == Op::MemoryBarrier && orders == 0, "must acquire, release or do both"},
      {orders == 0 && ordering.storage != None,
       "must acquire or release if it has storage semantics; use 'gl_StorageSemanticsNone' with "
       "'gl_SemanticsRelaxed'"},
      {orders != 0 && ordering.storage == None,
       "needs storage semantics other than 'gl_StorageSemanticsNone' to acquire or release"},
      {ordering.has(MakeAvailable) && !ordering.releases(),
       "must release if it has 'gl_SemanticsMakeAvailable'"},
      {ordering.has(MakeVisible) && !ordering.acquires(),
       "must acquire if it has 'gl_SemanticsMakeVisible'"},
      {action.kind == ActionKind::Barrier && ordering.has(Volatile),
       "cannot have 'gl_SemanticsVolatile'"},
  });
}

// A compare-and-swap that finds the values unequal only reads, and does no more than otherwise.
std::string_view find_unequal_fault(Ordering equal, Ordering unequal) {
  return first_of({
      {unequal.releases(), "cannot release when the values are unequal"},
      {(unequal.acquires() && !equal.acquires()) || !has_only(unequal.storage, equal.storage) ||
           (unequal.has(MakeVisible) && !equal.has(MakeVisible)),
       "cannot have stronger semantics when the values are unequal than when they are equal"},
      {unequal.has(Volatile) != equal.has(Volatile),
       "needs 'gl_SemanticsVolatile' in both of its semantics or in neither"},
  });
}

void check_execution_scope(Context& context, const BuiltinCall& call) {
  const Action& action = call.function.action;
  if (action.kind != ActionKind::Barrier || call.arguments.empty() ||
      static_cast<Op>(action.opcode(ScalarType::Uint)) == Op::MemoryBarrier) {
    return;
  }
  const auto scope = static_cast<spirv::Scope>(*integer_value(context, call.arguments[0]));
  // Vulkan, as spirv-val checks it: no wider group of invocations can wait for one another.
  if (scope != spirv::Scope::Workgroup && scope != spirv::Scope::Subgroup) {
    error_if_called(
        context, context.span(call.arguments[0]), "invalid-execution-scope"_diag,
        format("the execution scope of '{}' must be 'gl_ScopeWorkgroup' or 'gl_ScopeSubgroup'",
               call.name()));
  }
}

void check_scope_value(Context& context, ExprId argument) {
  const int64_t scope = *integer_value(context, argument);
  // GL_KHR_memory_scope_semantics gives the scopes SPIR-V's numbers. Vulkan has no CrossDevice, 0.
  if (scope < static_cast<int64_t>(spirv::Scope::Device) ||
      scope > static_cast<int64_t>(spirv::Scope::ShaderCallKHR)) {
    error_if_called(context, context.span(argument), "unknown-scope"_diag,
                    "a scope must be one of the 'gl_Scope*' values");
  }
}

}  // namespace

bool check_memory_semantics(Context& context, const BuiltinCall& call) {
  const auto value_at = [&](size_t index) {
    return static_cast<MemorySemantics>(*integer_value(context, call.arguments[index]));
  };
  std::optional<Ordering> earlier;
  bool is_for_one_invocation = false;
  for (size_t index = 0; index < call.arguments.size(); ++index) {
    const Role role = call.role(context, index);
    if (role == Role::Scope) {
      check_scope_value(context, call.arguments[index]);
      is_for_one_invocation = integer_value(context, call.arguments[index]) ==
                              static_cast<int64_t>(spirv::Scope::Invocation);
    }
    if (role != Role::Semantics) {
      continue;
    }
    const Ordering ordering = {value_at(index - 1), value_at(index)};
    const Span span = context.span(call.arguments[index]);
    if (const std::string_view fault = find_fault(call.function.action, ordering); !fault.empty()) {
      context.error(span, "invalid-memory-semantics"_diag, "'{}' {}", call.name(), fault);
      return false;
    }
    if (const std::string_view fault = earlier ? find_unequal_fault(*earlier, ordering) : "";
        !fault.empty()) {
      context.error(span, "invalid-unequal-semantics"_diag, "'{}' {}", call.name(), fault);
      return false;
    }
    // Vulkan, as spirv-val checks it: a single invocation has nothing to order itself against.
    if (is_for_one_invocation && ordering.has(kOrders) && context.language.target().is_vulkan()) {
      error_if_called(
          context, span, "ordering-in-invocation-scope"_diag,
          format("'{}' must be 'gl_SemanticsRelaxed' in 'gl_ScopeInvocation'", call.name()));
    }
    earlier = ordering;
  }
  check_execution_scope(context, call);
  return true;
}

}  // namespace gliss::glsl
