#include "passes/opengl/instance_id.h"

#include "passes/variable_edits.h"

namespace gliss::passes {

using spirv::BuiltIn;
using spirv::StorageClass;

void rebase_instance_id(ir::Module& module) {
  const Value index = find_builtin(module, StorageClass::Input, BuiltIn::InstanceIndex).variable;
  if (!index) {
    return;
  }
  ir::Builder builder(module);
  Value base = find_builtin(module, StorageClass::Input, BuiltIn::BaseInstance).variable;
  if (!base) {
    base = builder.global_variable(StorageClass::Input, builder.int_type());
    module.decorate(base, BuiltIn::BaseInstance);
  }
  transform_input(builder, index, [&](Value value) {
    return builder.emit(Op::ISub, builder.int_type(), {value, builder.load(base)});
  });
}

}  // namespace gliss::passes
