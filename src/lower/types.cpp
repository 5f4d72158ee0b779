#include "lower/types.h"

#include "lower/constants.h"
#include "lower/decorations.h"
#include "lower/intrinsics.h"

namespace gliss::lower {
namespace {

using glsl::Trait;
using glsl::TypeKind;

// Drops what makes no difference to this type, so that it has as few layouts as it can.
MemoryLayout essential_layout(const Context& context, TypeId type, MemoryLayout memory_layout) {
  const glsl::Type& shape = context.types[type];
  const TypeId innermost = context.types.without_arrays(type);
  if (context.types.is_block(innermost)) {
    return {};
  }
  if (!context.types[innermost].is(TypeKind::Image)) {
    memory_layout.format = spirv::ImageFormat::Unknown;
  }
  if (!shape.is(TypeKind::Array) && !shape.is(TypeKind::Struct)) {
    const bool is_bool = shape.is_scalar_or_vector() && shape.scalar == ScalarType::Bool;
    memory_layout.rules =
        is_bool && memory_layout.rules ? std::optional(glsl::MemoryRules{}) : std::nullopt;
  } else if (memory_layout.rules && !shape.has(Trait::Matrix)) {
    memory_layout.rules->row_major = false;
  }
  return memory_layout;
}

Value vector_type(Context& context, const glsl::Type& shape, ScalarType scalar) {
  const glsl::Extent lanes = shape.length;
  const Value component = context.builder.scalar_type(scalar);
  if (shape.is(TypeKind::Vector) && !lanes.specialized) {
    return context.builder.simple_type(Op::TypeVector, {component, ir::literal(lanes.value)});
  }
  // Either capability allows the type, but they allow different operations on it.
  context.module.declare(shape.is(TypeKind::Vector) ? spirv::Capability::LongVectorEXT
                                                    : spirv::Capability::CooperativeVectorNV);
  return context.builder.simple_type(Op::TypeVectorIdEXT,
                                     {component, lower_extent(context, lanes)});
}

Value array_type(Context& context, TypeId type, const MemoryLayout& memory_layout) {
  const glsl::Type& shape = context.types[type];
  const Value element = lower_type(context, shape.element, memory_layout);
  const auto stride = static_cast<uint32_t>(
      memory_layout.rules ? context.footprints.array_stride(type, *memory_layout.rules) : 0);
  if (shape.is_unsized_array()) {
    return context.builder.runtime_array_type(element, stride);
  }
  return context.builder.array_type(element, lower_extent(context, shape.length), stride);
}

Value struct_type(Context& context, glsl::StructId structure, MemoryLayout memory_layout) {
  const glsl::Struct& declaration = context.types[structure];
  if (declaration.is_block) {
    memory_layout = memory_layout_of_block(context, structure);
  }
  SmallVector<Value, 16> members;
  for (const glsl::Member& member : declaration.members) {
    members.push_back(
        lower_type(context, member.type, memory_layout_of_member(context, member, memory_layout)));
  }
  const Value type = context.builder.struct_type(members);
  decorate_struct(context, type, structure, memory_layout);
  return type;
}

spirv::Dim image_dimension(const glsl::Type& shape) {
  if (shape.is(TypeKind::SubpassInput)) {
    return spirv::Dim::SubpassData;
  }
  if (shape.is(TypeKind::TileAttachment)) {
    return spirv::Dim::TileImageDataEXT;
  }
  // In the order of glsl::ImageDim.
  constexpr spirv::Dim kDimensions[] = {spirv::Dim::Dim1D, spirv::Dim::Dim2D, spirv::Dim::Dim3D,
                                        spirv::Dim::Cube,  spirv::Dim::Rect,  spirv::Dim::Buffer};
  return kDimensions[static_cast<size_t>(shape.image.dim)];
}

Value image_type(Context& context, const glsl::Type& shape, const MemoryLayout& memory_layout) {
  const bool is_sampled = shape.is(TypeKind::CombinedSampler) || shape.is(TypeKind::Texture);
  const Value image = context.builder.image_type({
      .sampled_type = context.builder.scalar_type(shape.scalar),
      .dim = image_dimension(shape),
      .depth = shape.image.shadow || memory_layout.is_depth ? 1U : 0U,
      .arrayed = shape.image.arrayed,
      .multisampled = shape.image.multisampled,
      .sampled = is_sampled ? 1U : 2U,
      .format = memory_layout.format,
  });
  const bool has_sampler = shape.is(TypeKind::CombinedSampler) ||
                           (is_sampled && context.options.bindings.auto_combined_image_sampler);
  const bool is_texel_buffer =
      shape.image.dim == glsl::ImageDim::Buffer && context.targets(SpirvVersion::V1_6);
  return has_sampler && !is_texel_buffer ? context.builder.sampled_image_type(image) : image;
}

Value flag_constant(Context& context, glsl::Extent flag) {
  ir::Builder& builder = context.builder;
  if (!flag.specialized) {
    return builder.bool_constant(flag.value != 0);
  }
  // The checker has converted the shader's bool to a number.
  return lower_constant(context, context.shader.operand(flag.specialized, 0));
}

Value parameterized_type(Context& context, Op op, const glsl::Type& shape) {
  SmallVector<Value> operands;
  if (shape.is_cooperative() || shape.is(TypeKind::Tensor)) {
    operands.push_back(lower_type(context, shape.element));
  }
  const std::span<const glsl::Extent> parameters = context.types[shape.parameters];
  for (const glsl::Extent parameter : parameters) {
    const bool is_flag = shape.is(TypeKind::TensorView) && operands.size() == 1;
    operands.push_back(is_flag ? flag_constant(context, parameter)
                               : lower_extent(context, parameter));
  }
  return context.builder.simple_type(op, operands);
}

Value reference_type(Context& context, TypeId type) {
  const glsl::StructId block = context.types[type].structure;
  const Value pointer =
      context.builder.forward_pointer_type(spirv::StorageClass::PhysicalStorageBuffer);
  context.incomplete_references.push_back({pointer, block});
  return pointer;
}

Value block_type(Context& context, glsl::StructId block) {
  if (!context.block_types.get(block)) {
    const Value type = struct_type(context, block, {});
    context.block_types[block] = type;
  }
  return context.block_types.get(block);
}

Value make_type(Context& context, TypeId type, const MemoryLayout& memory_layout) {
  ir::Builder& builder = context.builder;
  const glsl::Type& shape = context.types[type];
  const ScalarType scalar =
      memory_layout.rules && shape.scalar == ScalarType::Bool ? ScalarType::Uint : shape.scalar;
  switch (shape.kind) {
    case TypeKind::Scalar:
      return builder.scalar_type(scalar);
    case TypeKind::Vector:
    case TypeKind::CooperativeVector:
      return vector_type(context, shape, scalar);
    case TypeKind::Matrix:
      return builder.matrix_type(builder.vector_type(scalar, shape.length.value), shape.columns);
    case TypeKind::Array:
      return array_type(context, type, memory_layout);
    case TypeKind::Struct:
      return context.types.is_block(type) ? block_type(context, shape.structure)
                                          : struct_type(context, shape.structure, memory_layout);
    case TypeKind::Reference:
      return reference_type(context, type);
    case TypeKind::CombinedSampler:
    case TypeKind::Texture:
    case TypeKind::Image:
    case TypeKind::SubpassInput:
    case TypeKind::TileAttachment:
      return image_type(context, shape, memory_layout);
    case TypeKind::Sampler:
      return builder.simple_type(Op::TypeSampler);
    case TypeKind::AtomicCounter:
      return builder.uint_type();
    case TypeKind::AccelerationStructure:
      return builder.simple_type(Op::TypeAccelerationStructureKHR);
    case TypeKind::RayQuery:
      return builder.simple_type(Op::TypeRayQueryKHR);
    case TypeKind::HitObjectNV:
      return builder.simple_type(Op::TypeHitObjectNV);
    case TypeKind::HitObjectEXT:
      return builder.simple_type(Op::TypeHitObjectEXT);
    case TypeKind::CooperativeMatrix:
      return parameterized_type(context, Op::TypeCooperativeMatrixKHR, shape);
    case TypeKind::CooperativeMatrixNV:
      return parameterized_type(context, Op::TypeCooperativeMatrixNV, shape);
    case TypeKind::Tensor:
      return parameterized_type(context, Op::TypeTensorARM, shape);
    case TypeKind::TensorLayout:
      return parameterized_type(context, Op::TypeTensorLayoutNV, shape);
    case TypeKind::TensorView:
      return parameterized_type(context, Op::TypeTensorViewNV, shape);
    case TypeKind::Spirv:
      return lower_spirv_type(context, context.shader.spirv_types[shape.length.value]);
    case TypeKind::Error:
    case TypeKind::Void:
    case TypeKind::String:
    case TypeKind::Function:
      break;
  }
  return builder.void_type();
}

Value plain_type(Context& context, TypeId type) {
  Value lowered = context.plain_types.get(type);
  if (!lowered) {
    lowered = make_type(context, type, {});
    context.plain_types[type] = lowered;
  }
  return lowered;
}

}  // namespace

Value lower_type(Context& context, TypeId type, const MemoryLayout& memory_layout) {
  if (memory_layout.key() == 0) {
    return plain_type(context, type);
  }
  const MemoryLayout essential = essential_layout(context, type, memory_layout);
  if (essential.key() == 0) {
    return plain_type(context, type);
  }
  Value& lowered = context.laid_out_types[uint64_t{type.index} << 32U | essential.key()];
  if (!lowered) {
    lowered = make_type(context, type, essential);
  }
  return lowered;
}

Value lower_extent(Context& context, glsl::Extent extent) {
  return extent.specialized ? lower_constant(context, extent.specialized)
                            : context.builder.uint_constant(extent.value);
}

MemoryLayout memory_layout_of_block(const Context& context, glsl::StructId block) {
  const glsl::Layout& layout = context.types[context.types[block].qualifiers.layout];
  if (!layout.packing) {
    return {};
  }
  return {glsl::MemoryRules{*layout.packing, layout.order == glsl::MatrixOrder::RowMajor}};
}

MemoryLayout memory_layout_of_member(const Context& context, const glsl::Member& member,
                                     const MemoryLayout& outer) {
  MemoryLayout memory_layout;
  if (outer.rules) {
    memory_layout.rules = context.footprints.rules_of(member, *outer.rules);
  }
  if (outer.descriptor_size) {
    memory_layout.descriptor_size =
        context.types[member.qualifiers.layout].descriptor_size.value_or(*outer.descriptor_size);
  }
  if (!context.options.no_storage_format) {
    memory_layout.format = context.types[member.qualifiers.layout].format;
  }
  return memory_layout;
}

std::span<const uint64_t> member_offsets(Context& context, glsl::StructId structure,
                                         const MemoryLayout& memory_layout) {
  std::vector<uint64_t>& offsets =
      context.member_offsets[uint64_t{structure.index} << 32U | memory_layout.key()];
  if (offsets.empty()) {
    offsets = context.footprints.member_offsets(structure, *memory_layout.rules);
  }
  return offsets;
}

Value coherent_reference_type(Context& context, glsl::StructId block) {
  if (!context.coherent_references.get(block)) {
    const Value type = struct_type(context, block, {});
    for (uint32_t member = 0; member < context.module[type].operand_count(); ++member) {
      context.module.decorate({type, member}, spirv::Decoration::Coherent);
    }
    context.coherent_references[block] =
        context.builder.pointer_type(spirv::StorageClass::PhysicalStorageBuffer, type);
  }
  return context.coherent_references.get(block);
}

void complete_reference_types(Context& context) {
  while (!context.incomplete_references.empty()) {
    const IncompleteReference reference = context.incomplete_references.back();
    context.incomplete_references.pop_back();
    context.builder.complete_pointer_type(reference.pointer, block_type(context, reference.block));
  }
}

}  // namespace gliss::lower
