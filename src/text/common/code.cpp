#include "text/common/code.h"

#include <utility>

#include "ir/types.h"
#include "text/common/recovery.h"

namespace gliss::text {

bool is_nameless(const ir::Module& module, Value value) {
  const Value type = module.type_of(value);
  const Op element = module.op(ir::without_arrays(module, type));
  return ir::is_pointer(module, type) || element == Op::TypeImage || element == Op::TypeSampler ||
         element == Op::TypeSampledImage;
}

Code recover_code(ir::Module& module, Value entry_function, const Syntax& syntax) {
  const std::vector<Value> functions = callees_first(module, entry_function);
  Recovery recovery(module, syntax, functions);
  for (const Value function : functions) {
    const SequenceId body = nest_statements(recovery, function);
    choose_names(recovery, body);
    shape_statements(recovery, body);
    place_declarations(recovery, body);
    recovery.code.functions.push_back({function, body});
  }
  return std::move(recovery.code);
}

}  // namespace gliss::text
