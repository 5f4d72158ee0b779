#include "passes/opengl/clip_space.h"

#include "passes/variable_edits.h"

namespace gliss::passes {

void change_clip_space(ir::Module& module, ClipSpaceChange change) {
  const BuiltinPlace output =
      find_builtin(module, spirv::StorageClass::Output, spirv::BuiltIn::Position);
  if (!output.variable) {
    return;
  }
  ir::Builder builder(module);
  const Value type = builder.float_type();
  transform_output(builder, output, [&](Value position) {
    if (change.negates_y) {
      const Value y = builder.emit(Op::FNegate, type, {builder.extract(position, 1)});
      position = builder.insert(position, 1, y);
    }
    if (change.halves_depth) {
      const Value sum = builder.emit(Op::FAdd, type,
                                     {builder.extract(position, 2), builder.extract(position, 3)});
      position = builder.insert(position, 2,
                                builder.emit(Op::FMul, type, {sum, builder.float_constant(0.5F)}));
    }
    return position;
  });
}

}  // namespace gliss::passes
