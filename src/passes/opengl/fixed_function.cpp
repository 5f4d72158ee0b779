#include "passes/opengl/fixed_function.h"

#include <algorithm>

#include "passes/variable_edits.h"

namespace gliss::passes {

using spirv::StorageClass;

void clip_by_planes(const Program& program, StageModule& stage) {
  ir::Module& module = stage.module;
  // Far more than any device has.
  constexpr uint32_t kMaxPlanes = 64;
  const auto plane_count =
      static_cast<uint32_t>(std::max(stage.options.limits[Limit::MaxClipPlanes], 0));
  const Value vertex = find_variable(module, StorageClass::Output, InterfaceRole::ClipVertex);
  if (!vertex || plane_count == 0 ||
      find_builtin(module, StorageClass::Output, spirv::BuiltIn::ClipDistance).variable) {
    return;
  }
  if (plane_count > kMaxPlanes) {
    program.diagnostics(stage).fatal(
        {}, "too-many-clip-planes"_diag,
        "with 'gl_ClipVertex', the limit 'MaxClipPlanes' can be at most {}", kMaxPlanes);
  }
  ir::Builder builder(module);
  const Value count = builder.uint_constant(plane_count);
  Value planes = find_variable(module, StorageClass::UniformConstant, InterfaceRole::ClipPlanes);
  if (!planes) {
    planes = declare_uniform(builder, builder.array_type(ir::stored_type(module, vertex), count),
                             "gl_ClipPlane", InterfaceRole::ClipPlanes);
  }
  const Value distances = builder.global_variable(StorageClass::Output,
                                                  builder.array_type(builder.float_type(), count));
  module.decorate(distances, spirv::BuiltIn::ClipDistance);
  at_each_vertex(builder, [&] {
    const Value position = builder.load(vertex);
    for (uint32_t plane = 0; plane < plane_count; ++plane) {
      const Value index = builder.uint_constant(plane);
      const Value equation = builder.load(builder.access_chain(planes, {index}));
      const Value distance = builder.emit(Op::Dot, builder.float_type(), {position, equation});
      builder.store(builder.access_chain(distances, {index}), distance);
    }
  });
}

void clamp_vertex_colors(ir::Module& module) {
  ir::Builder builder(module);
  for (const Value output : variables_in(module, StorageClass::Output)) {
    if (!is_vertex_color(module.interface.role(output))) {
      continue;
    }
    const Value type = ir::stored_type(module, output);
    const Value low = builder.null_constant(type);
    const Value high = builder.splat_constant(type, builder.float_constant(1));
    transform_output(builder, {output}, [&](Value color) {
      return builder.std450(spirv::Std450::FClamp, type, {color, low, high});
    });
  }
}

}  // namespace gliss::passes
