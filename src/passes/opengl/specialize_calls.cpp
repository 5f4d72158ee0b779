#include "passes/opengl/specialize_calls.h"

#include "ir/types.h"
#include "passes/bind_arguments.h"

namespace gliss::passes {

void specialize_calls(const Program& program, StageModule& stage) {
  const ir::Module& module = stage.module;
  const auto will_be_taken_apart = [&](ir::Value value) {
    const auto storage = ir::storage_class(module, module.type_of(value));
    if (storage != spirv::StorageClass::UniformConstant) {
      return storage == spirv::StorageClass::AtomicCounter;
    }
    const ir::Value type = ir::stored_type(module, value);
    return ir::is_array(module, type) || module.op(type) == ir::Op::TypeStruct;
  };
  bind_arguments(stage.module, will_be_taken_apart, program.diagnostics(stage));
}

}  // namespace gliss::passes
