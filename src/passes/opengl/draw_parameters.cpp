#include "passes/opengl/draw_parameters.h"

#include "passes/opengl/state.h"
#include "passes/variable_edits.h"

namespace gliss::passes {

using spirv::BuiltIn;
using spirv::StorageClass;

void translate_draw_parameters(ir::Module& module) {
  ir::Builder builder(module);
  if (const Value index =
          find_builtin(module, StorageClass::Input, BuiltIn::InstanceIndex).variable) {
    const Value base = builtin_input(builder, BuiltIn::BaseInstance, builder.int_type());
    transform_input(builder, index, [&](Value value) {
      return builder.emit(Op::ISub, builder.int_type(), {value, builder.load(base)});
    });
  }
  if (const Value base = find_builtin(module, StorageClass::Input, BuiltIn::BaseVertex).variable) {
    const Value is_indexed = declare_state(builder, GlState::DrawIsIndexed);
    transform_input(builder, base, [&](Value value) {
      return builder.emit(Op::Select, builder.int_type(),
                          {is_indexed, value, builder.int_constant(0)});
    });
  }
}

}  // namespace gliss::passes
