// Checks the types that pass into and out of functions and blocks.
#include <cstddef>
#include <span>

#include "ir/verify/checks.h"
#include "ir/views.h"

namespace gliss::ir {
namespace {

// Whether `type_at(index)` gives the type of each parameter, and there are `count` of them.
template <typename TypeAt>
bool has_parameters(const Module& module, Value function, size_t count, const TypeAt& type_at) {
  size_t index = 0;
  for (const Value parameter : module.parameters(function)) {
    if (index == count || type_at(index++) != module.type_of(parameter)) {
      return false;
    }
  }
  return index == count;
}

void check_function(const Checked& checked) {
  const Module& module = checked.module;
  const Value signature = Function(checked.instruction).function_type();
  checked.expect(module.op(signature) == Op::TypeFunction &&
                     FunctionType(module, signature).return_type() == checked.type,
                 "needs a function type with the same result type");
  const std::span<const Value> types = FunctionType(module, signature).parameters();
  checked.expect(has_parameters(module, checked.value, types.size(),
                                [&](size_t index) { return types[index]; }),
                 "has other parameters than its type");
}

void check_call(const Checked& checked) {
  const Call call(checked.instruction);
  checked.expect(checked.type_of(call.callee()) == checked.type,
                 "has a result type that is not the function's");
  checked.expect(
      has_parameters(checked.module, call.callee(), call.arguments().size(),
                     [&](size_t index) { return checked.type_of(call.arguments()[index]); }),
      "needs one argument of each parameter's type");
}

void check_phi(const Checked& checked) {
  const Phi phi(checked.instruction);
  for (uint32_t index = 0; index < phi.count(); ++index) {
    checked.expect(checked.type_of(phi.value(index)) == checked.type,
                   "has a value that is not of its result type");
  }
}

}  // namespace

void check_function_part(const Checked& checked) {
  const Module& module = checked.module;
  const Value returned = module.type_of(module[checked.instruction.parent].parent);
  switch (checked.instruction.op) {
    case Op::Function:
      check_function(checked);
      break;
    case Op::FunctionCall:
      check_call(checked);
      break;
    case Op::Return:
      checked.expect(module.op(returned) == Op::TypeVoid, "is in a function that returns a value");
      break;
    case Op::ReturnValue:
      checked.expect(checked.type_of(ReturnValue(checked.instruction).value()) == returned,
                     "has a value that is not of the function's type");
      break;
    case Op::Phi:
      check_phi(checked);
      break;
    default:
      break;
  }
}

}  // namespace gliss::ir
