#include "passes/opengl/window_space.h"

#include "ir/operands.h"
#include "ir/walk.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::BuiltIn;
using spirv::ExecutionMode;
using spirv::StorageClass;

// Removes the mode, and returns whether it was there.
bool take_mode(ir::Module& module, ExecutionMode mode) {
  return std::erase_if(module.entry_points.front().modes,
                       [mode](const ir::Mode& each) { return each.mode == mode; }) != 0;
}

Value find_input(const ir::Module& module, BuiltIn builtin) {
  return find_builtin(module, StorageClass::Input, builtin).variable;
}

// The vector with `extent - y` for its y.
Value mirrored(ir::Builder& builder, Value vector, Value extent) {
  const Value y = builder.extract(vector, 1);
  return builder.insert(vector, 1,
                        builder.emit(Op::FSub, builder.module().type_of(y), {extent, y}));
}

void mirror_unit_input(ir::Builder& builder, BuiltIn builtin) {
  if (const Value input = find_input(builder.module(), builtin)) {
    transform_input(builder, input, [&](Value position) {
      return mirrored(builder, position, builder.float_constant(1));
    });
  }
}

void mirror_directions(ir::Builder& builder) {
  ir::Module& module = builder.module();
  ir::for_each_instruction(module, [&](Value value) {
    const Op op = module.op(value);
    if (op == Op::DPdy || op == Op::DPdyFine || op == Op::DPdyCoarse) {
      const Value derivative = module.clone(value);
      module.insert_before(value, derivative);
      module.rewrite(value, Op::FNegate, module.type_of(value), {derivative});
    } else if (ir::as_std450(module, value) == spirv::Std450::InterpolateAtOffset) {
      builder.move_before(value);
      Value& offset = module[value].operands().back();
      offset = mirrored(builder, offset,
                        builder.null_constant(ir::element_type(module, module.type_of(offset))));
    }
  });
}

void change_frag_coord(ir::Builder& builder, bool is_mirrored, bool has_integer_centers) {
  ir::Module& module = builder.module();
  const Value input =
      is_mirrored || has_integer_centers ? find_input(module, BuiltIn::FragCoord) : Value{};
  if (!input) {
    return;
  }
  transform_input(builder, input, [&](Value position) {
    if (is_mirrored) {
      const Value height = declare_uniform(builder, builder.float_type(), "gl_FramebufferHeight");
      position = mirrored(builder, position, builder.load(height));
    }
    if (has_integer_centers) {
      const Value type = module.type_of(position);
      const Value half = builder.float_constant(0.5F);
      const Value zero = builder.float_constant(0);
      position = builder.emit(
          Op::FSub, type, {position, builder.composite_constant(type, {half, half, zero, zero})});
    }
    return position;
  });
}

}  // namespace

void change_window_space(StageModule& stage, WindowSpaceChange change) {
  ir::Module& module = stage.module;
  bool counts_from_bottom = true;
  bool has_integer_centers = false;
  if (stage.is_for_opengl()) {
    counts_from_bottom = take_mode(module, ExecutionMode::OriginLowerLeft);
    has_integer_centers = take_mode(module, ExecutionMode::PixelCenterInteger);
    if (counts_from_bottom) {
      module.entry_points.front().modes.push_back({ExecutionMode::OriginUpperLeft});
    }
  }
  ir::Builder builder(module);
  const FirstRow far_side = counts_from_bottom ? FirstRow::Top : FirstRow::Bottom;
  change_frag_coord(builder, change.first_row == far_side, has_integer_centers);
  if (change.first_row == FirstRow::Top) {
    mirror_unit_input(builder, BuiltIn::SamplePosition);
    mirror_directions(builder);
  }
  if (change.flips_point_coord) {
    mirror_unit_input(builder, BuiltIn::PointCoord);
  }
}

}  // namespace gliss::passes
