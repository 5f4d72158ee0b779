#include "passes/opengl/fixed_function.h"

#include <algorithm>
#include <string>
#include <vector>

#include "ir/types.h"
#include "passes/opengl/state.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::StorageClass;

struct FacePair {
  InterfaceRole front;
  InterfaceRole back;
};

constexpr FacePair kFacePairs[] = {
    {InterfaceRole::FrontColor, InterfaceRole::BackColor},
    {InterfaceRole::FrontSecondaryColor, InterfaceRole::BackSecondaryColor}};

bool may_draw_points(const ir::EntryPoint& entry) {
  return entry.model == spirv::ExecutionModel::Vertex ||
         entry.find_mode(spirv::ExecutionMode::OutputPoints) != nullptr ||
         entry.find_mode(spirv::ExecutionMode::PointMode) != nullptr;
}

// Each read is done on both inputs, since it may be an interpolation that needs the input itself.
void read_by_face(ir::Builder& builder, Value front, Value back, Value is_two_sided) {
  ir::Module& module = builder.module();
  const Value boolean = builder.bool_type();
  const Value facing = builtin_input(builder, spirv::BuiltIn::FrontFacing, boolean);
  const auto is_front = [&](Value root) { return root == front; };
  for_each_pointer_use(builder, is_front, [&](const PointerUse& use) {
    const Value type = module.type_of(use.user);
    const Value back_pointer = builder.access_chain(back, use.access.indices);
    const Value from_front = module.clone(use.user);
    use.pointer = back_pointer;
    const Value from_back = module.clone(use.user);
    module.insert_before(use.user, from_front);
    module.insert_before(use.user, from_back);
    const Value is_back = builder.emit(Op::LogicalNot, boolean, {builder.load(facing)});
    Value condition = builder.emit(Op::LogicalAnd, boolean, {is_two_sided, is_back});
    if (const uint32_t lanes = ir::component_count(module, type); lanes > 1) {
      condition = builder.construct(builder.vector_type(boolean, lanes),
                                    std::vector<Value>(lanes, condition));
    }
    module.rewrite(use.user, Op::Select, type, {condition, from_back, from_front});
  });
}

}  // namespace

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

void mask_clip_distances(ir::Module& module) {
  constexpr uint32_t kMaskBits = 32;
  ir::Builder builder(module);
  const BuiltinPlace output =
      find_builtin(module, StorageClass::Output, spirv::BuiltIn::ClipDistance);
  if (!output.variable || !is_accessed(builder, output)) {
    return;
  }
  const Value mask = declare_state(builder, GlState::ClipDistanceMask);
  transform_output(builder, output, [&](Value distances) {
    const uint32_t count = ir::part_count(module, module.type_of(distances)).value_or(0);
    for (uint32_t index = 0; index < std::min(count, kMaskBits); ++index) {
      const Value bit = builder.emit(Op::BitwiseAnd, builder.uint_type(),
                                     {mask, builder.uint_constant(1U << index)});
      const Value is_on =
          builder.emit(Op::INotEqual, builder.bool_type(), {bit, builder.uint_constant(0)});
      const Value distance =
          builder.emit(Op::Select, builder.float_type(),
                       {is_on, builder.extract(distances, index), builder.float_constant(0)});
      distances = builder.insert(distances, index, distance);
    }
    return distances;
  });
}

void supply_point_size(const Program& /*program*/, StageModule& stage) {
  ir::Module& module = stage.module;
  if (!may_draw_points(module.entry_points.front())) {
    return;
  }
  ir::Builder builder(module);
  BuiltinPlace output = find_builtin(module, StorageClass::Output, spirv::BuiltIn::PointSize);
  if (!output.variable) {
    output.variable = builder.global_variable(StorageClass::Output, builder.float_type());
    module.decorate(output.variable, spirv::BuiltIn::PointSize);
  }
  if (!is_accessed(builder, output)) {
    const Value size = declare_state(builder, GlState::FixedPointSize);
    at_each_vertex(builder, [&] { builder.store(output.pointer(builder), size); });
  } else if (!stage.is_es) {
    // OpenGL ES has no such switch: a size that is written always counts.
    const Value size = declare_state(builder, GlState::FixedPointSize);
    const Value is_by_program = declare_state(builder, GlState::ProgramPointSize);
    transform_output(builder, output, [&](Value written) {
      return builder.emit(Op::Select, builder.float_type(), {is_by_program, written, size});
    });
  }
}

void select_face_colors(const Program& /*program*/, StageModule& producer, StageModule& consumer) {
  if (consumer.stage != Stage::Fragment) {
    return;
  }
  ir::Module& module = consumer.module;
  ir::Builder builder(module);
  Value is_two_sided;
  for (const FacePair& pair : kFacePairs) {
    const Value front = find_variable(module, StorageClass::Input, pair.front);
    const Value written =
        front ? find_variable(producer.module, StorageClass::Output, pair.back) : Value{};
    if (!written) {
      continue;
    }
    const std::string& name = producer.module.interface.find(written)->name;
    const Value back = module.clone(front);
    module.insert_after(front, back);
    module.set_name(back, name);
    module.interface.add({.variable = back, .name = name, .role = pair.back});
    if (!is_two_sided) {
      is_two_sided = declare_state(builder, GlState::VertexProgramTwoSide);
    }
    read_by_face(builder, front, back, is_two_sided);
  }
}

}  // namespace gliss::passes
