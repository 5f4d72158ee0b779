// WGSL, "Restrictions on Functions" and "Alias Analysis": without a language extension, a pointer
// argument is a whole variable, and a function may not reach the same variable by two names.
// Textures and samplers could be passed, but their types depend on how each variable is used. So a
// function is copied for each global variable that it is given, and any other pointer that breaks
// the rules is replaced by one to a copy.
#include <algorithm>
#include <vector>

#include "ir/access.h"
#include "ir/walk.h"
#include "passes/bind_arguments.h"
#include "text/wgsl/steps.h"

namespace gliss::text::wgsl {
namespace {

void pass_whole_variables(Context& context, Value call) {
  ir::Module& module = context.module;
  ir::Builder& builder = context.builder;
  const std::span<Value> arguments = module[call].operands().subspan(ir::Call::kFirstArgument);
  for (Value& argument : arguments) {
    if (!ir::is_pointer(module, module.type_of(argument)) ||
        (!ir::is_access_chain(module.op(argument)) &&
         std::ranges::count(arguments, argument) == 1)) {
      continue;
    }
    builder.move_before(call);
    const Value copy = builder.local_variable(ir::stored_type(module, argument));
    builder.store(copy, builder.load(argument));
    builder.move_before(module[call].next);
    builder.store(argument, builder.load(copy));
    argument = copy;
  }
}

}  // namespace

void restrict_pointer_arguments(Context& context) {
  ir::Module& module = context.module;
  if (module.functions().front() == module.functions().back()) {
    return;
  }
  const auto is_global_pointer = [&](Value value) {
    return ir::storage_class(module, module.type_of(value)).value_or(StorageClass::Function) !=
           StorageClass::Function;
  };
  passes::bind_arguments(module, is_global_pointer, context.translation.diagnostics);
  ir::for_each_instruction(module, [&](Value value) {
    if (module.op(value) == Op::FunctionCall) {
      pass_whole_variables(context, value);
    }
  });
}

}  // namespace gliss::text::wgsl
