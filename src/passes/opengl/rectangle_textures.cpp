#include "passes/opengl/rectangle_textures.h"

#include "eval/lane.h"
#include "ir/image_access.h"
#include "ir/operands.h"
#include "ir/types.h"
#include "ir/views.h"
#include "ir/walk.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::ImageOperands;

bool is_rectangle(const ir::Module& module, Value type) {
  const std::optional<ir::ImageType> image = ir::image_type(module, type);
  return image && image->dim == spirv::Dim::Rect;
}

// Whether the second operand is a position that is normalised for a 2D texture.
bool samples(Op op) {
  const auto within = [op](Op first, Op last) { return op >= first && op <= last; };
  return within(Op::ImageSampleImplicitLod, Op::ImageSampleProjDrefExplicitLod) ||
         within(Op::ImageGather, Op::ImageDrefGather) ||
         within(Op::ImageSparseSampleImplicitLod, Op::ImageSparseSampleProjDrefExplicitLod) ||
         within(Op::ImageSparseGather, Op::ImageSparseDrefGather) || op == Op::ImageQueryLod;
}

// Divides x and y. Any further component is a reference or a divisor.
Value normalized(ir::Builder& builder, Value position, Value size) {
  const ir::Module& module = builder.module();
  const Value type = module.type_of(position);
  const uint32_t lanes = ir::component_count(module, type);
  const ScalarType scalar = *ir::scalar_type_of(module, type);
  SmallVector<Value> parts = {
      builder.emit(Op::ConvertSToF, builder.vector_type(scalar, 2), {size})};
  parts.resize(lanes - 1, builder.constant(scalar, eval::from_double(scalar, 1)));
  return builder.emit(Op::FDiv, type,
                      {position, lanes == 2 ? parts[0] : builder.construct(type, parts)});
}

void normalize_sampling(ir::Builder& builder, Value sampling) {
  ir::Module& module = builder.module();
  const std::span<Value> operands = module[sampling].operands();
  const ir::ImageAccess access(module, sampling);
  builder.move_before(sampling);
  builder.set_flags(module[access.image()].flags & ir::Flag::NonUniform);
  const Value image =
      builder.emit(Op::Image, ir::SampledImageType(module, module.type_of(access.image())).image(),
                   {access.image()});
  builder.set_flags({});
  const Value size = builder.emit(Op::ImageQuerySizeLod, builder.vector_type(ScalarType::Int, 2),
                                  {image, builder.int_constant(0)});
  operands[ir::ImageAccess::kCoordinate] = normalized(builder, access.coordinate(), size);
  // A rectangle has one level, but gradients still choose between the two filters. They come last,
  // or before an offset.
  const uint32_t mask = ir::mask_operand(module[sampling], spirv::OperandKind::ImageOperands);
  if (spirv::has_any(mask, ImageOperands::Grad)) {
    const size_t count =
        spirv::has_any(mask, ImageOperands::ConstOffset | ImageOperands::Offset) ? 3 : 2;
    for (Value& gradient : operands.last(count).first(2)) {
      gradient = normalized(builder, gradient, size);
    }
  }
}

// The recursion is bounded: a function type holds pointers to arrays of images at most.
Value without_rectangles(ir::Builder& builder, Value type) {
  ir::Module& module = builder.module();
  const Op op = module.op(type);
  if (op == Op::TypeImage && is_rectangle(module, type)) {
    ir::ImageType image = *ir::image_type(module, type);
    image.dim = spirv::Dim::Dim2D;
    return builder.image_type(image);
  }
  const bool may_hold_image =
      op == Op::TypeSampledImage || op == Op::TypeFunction || ir::is_array(module, type) ||
      ir::storage_class(module, type) == spirv::StorageClass::UniformConstant;
  if (!may_hold_image) {
    return type;
  }
  SmallVector<Value> operands(module[type].operands());
  bool has_changed = false;
  for (size_t index = op == Op::TypePointer ? 1 : 0; index < operands.size(); ++index) {
    const Value part = without_rectangles(builder, operands[index]);
    has_changed = has_changed || part != operands[index];
    operands[index] = part;
  }
  return has_changed ? builder.simple_type(op, operands) : type;
}

}  // namespace

void replace_rectangle_textures(ir::Module& module) {
  bool has_rectangles = false;
  for (Value value{1}; value.index < module.bound(); ++value.index) {
    has_rectangles |= module.op(value) == Op::TypeImage && is_rectangle(module, value);
  }
  if (!has_rectangles) {
    return;
  }
  ir::Builder builder(module);
  ir::for_each_instruction(module, [&](Value value) {
    const Op op = module.op(value);
    if (!samples(op) && op != Op::ImageQuerySize) {
      return;
    }
    const Value image = module[value].operand(ir::ImageAccess::kImage);
    if (!is_rectangle(module, module.type_of(image))) {
      return;
    }
    if (samples(op)) {
      normalize_sampling(builder, value);
    } else if (ir::image_type(module, module.type_of(image))->sampled == 1) {
      module.rewrite(value, Op::ImageQuerySizeLod, module.type_of(value),
                     {image, builder.int_constant(0)});
    }
  });
  for (Value value{1}; value.index < module.bound(); ++value.index) {
    ir::Instruction& instruction = module[value];
    instruction.type = without_rectangles(builder, instruction.type);
    if (instruction.op == Op::Function) {
      instruction.operands()[ir::Function::kFunctionType] =
          without_rectangles(builder, ir::Function(instruction).function_type());
    }
  }
}

}  // namespace gliss::passes
