#include "lower/heaps.h"

#include <algorithm>
#include <optional>

#include "base/small_vector.h"
#include "ir/types.h"
#include "lower/conversions.h"
#include "lower/debug/source_info.h"
#include "lower/decorations.h"
#include "lower/expressions.h"
#include "lower/types.h"

namespace gliss::lower {
namespace {

using glsl::TypeKind;
using spirv::Decoration;
using spirv::StorageClass;

// Arithmetic on sizes, which is left to the device only where it must be.
class Sizes {
 public:
  explicit Sizes(Context& context) : module_(context.module), builder_(context.builder) {}

  Value of(uint64_t bytes) { return builder_.uint_constant(static_cast<uint32_t>(bytes)); }

  Value sum(Value left, Value right) {
    if (known(left) == 0U) {
      return right;
    }
    return known(left) && known(right) ? of(*known(left) + *known(right))
                                       : apply(Op::IAdd, left, right);
  }

  Value product(Value left, Value right) {
    return known(left) && known(right) ? of(*known(left) * *known(right))
                                       : apply(Op::IMul, left, right);
  }

  Value larger(Value left, Value right) {
    if (left == right || (known(left) && known(right))) {
      return known(left) > known(right) ? left : right;
    }
    const Value is_left =
        builder_.spec_constant_op(Op::UGreaterThan, builder_.bool_type(), {left, right});
    return builder_.spec_constant_op(Op::Select, builder_.uint_type(), {is_left, left, right});
  }

  Value round_up(Value size, Value multiple) {
    if (known(size) == 0U || known(multiple) == 1U || size == multiple) {
      return size;
    }
    if (known(size) && known(multiple)) {
      return of((*known(size) + *known(multiple) - 1) / *known(multiple) * *known(multiple));
    }
    const Value last = apply(Op::ISub, sum(size, multiple), of(1));
    return product(apply(Op::UDiv, last, multiple), multiple);
  }

 private:
  std::optional<uint64_t> known(Value size) const { return ir::constant_bits(module_, size); }
  Value apply(Op op, Value left, Value right) {
    return builder_.spec_constant_op(op, builder_.uint_type(), {left, right});
  }

  const ir::Module& module_;
  ir::Builder& builder_;
};

const glsl::Qualifiers& block_qualifiers(const Context& context, TypeId block) {
  return context.types[context.types[block].structure].qualifiers;
}

bool is_buffer(const Context& context, TypeId type) {
  return context.types.is_block(type) && !glsl::is_heap(block_qualifiers(context, type).storage);
}

StorageClass storage_of_buffer(const Context& context, TypeId block) {
  return block_qualifiers(context, block).storage == glsl::Storage::Buffer
             ? StorageClass::StorageBuffer
             : StorageClass::Uniform;
}

HeapType lay_out(Context& context, TypeId type, const MemoryLayout& memory_layout);

HeapType lay_out_data(Context& context, TypeId type, const MemoryLayout& memory_layout) {
  Sizes sizes(context);
  const layout::Footprint footprint = context.footprints.of(type, *memory_layout.rules);
  return {lower_type(context, type, memory_layout), sizes.of(footprint.size),
          sizes.of(footprint.alignment)};
}

HeapType lay_out_descriptor(Context& context, TypeId type, const MemoryLayout& memory_layout) {
  ir::Builder& builder = context.builder;
  const Value descriptor =
      is_buffer(context, type)
          ? builder.simple_type(Op::TypeBufferEXT, {ir::literal(storage_of_buffer(context, type))})
          : lower_type(context, type, memory_layout);
  const Value size =
      *memory_layout.descriptor_size != 0
          ? builder.uint_constant(*memory_layout.descriptor_size)
          : context.module.intern(Op::ConstantSizeOfEXT, builder.uint_type(), {descriptor});
  return {descriptor, size, size};
}

HeapType lay_out_array(Context& context, const glsl::Type& array,
                       const MemoryLayout& memory_layout) {
  Sizes sizes(context);
  const HeapType element = lay_out(context, array.element, memory_layout);
  HeapType whole = {.size = sizes.of(0), .alignment = element.alignment};
  if (array.is_unsized_array()) {
    whole.type = context.module.create(Op::TypeRuntimeArray, {}, {element.type});
  } else {
    const Value length = lower_extent(context, array.length);
    whole.type = context.module.create(Op::TypeArray, {}, {element.type, length});
    whole.size = sizes.product(element.size, length);
  }
  context.module.decorate(whole.type, Decoration::ArrayStrideIdEXT, {element.size},
                          ir::Annotation::Form::Ids);
  return whole;
}

HeapType lay_out_struct(Context& context, TypeId type, const MemoryLayout& memory_layout) {
  Sizes sizes(context);
  const glsl::Struct& declaration = context.types[context.types[type].structure];
  SmallVector<Value> members;
  SmallVector<Value> offsets;
  Value end = sizes.of(0);
  Value alignment;
  for (const glsl::Member& member : declaration.members) {
    const glsl::Layout& written = context.types[member.qualifiers.layout];
    const HeapType part =
        lay_out(context, member.type, memory_layout_of_member(context, member, memory_layout));
    const Value start =
        written.offset ? sizes.of(*written.offset) : sizes.round_up(end, part.alignment);
    members.push_back(part.type);
    offsets.push_back(sizes.round_up(start, sizes.of(written.align.value_or(1))));
    end = sizes.sum(offsets.back(), part.size);
    alignment = alignment ? sizes.larger(alignment, part.alignment) : part.alignment;
  }
  const Value whole = context.builder.struct_type(members);
  set_name(context, whole, declaration.name);
  if (declaration.is_block) {
    context.module.decorate(whole, Decoration::Block);
  }
  for (uint32_t index = 0; index < members.size(); ++index) {
    set_name(context, {whole, index}, declaration.members[index].name);
    context.module.decorate({whole, index}, Decoration::OffsetIdEXT, {offsets[index]},
                            ir::Annotation::Form::Ids);
    decorate_matrix_member(context, {whole, index}, declaration.members[index], memory_layout);
  }
  return {whole, sizes.round_up(end, alignment), alignment};
}

HeapType lay_out_anew(Context& context, TypeId type, const MemoryLayout& memory_layout) {
  const glsl::Type& shape = context.types[type];
  if (!shape.has(glsl::Trait::Opaque) && !is_buffer(context, context.types.without_arrays(type))) {
    return lay_out_data(context, type, memory_layout);
  }
  if (shape.is(TypeKind::Array)) {
    return lay_out_array(context, shape, memory_layout);
  }
  return shape.is(TypeKind::Struct) && !is_buffer(context, type)
             ? lay_out_struct(context, type, memory_layout)
             : lay_out_descriptor(context, type, memory_layout);
}

HeapType lay_out(Context& context, TypeId type, const MemoryLayout& memory_layout) {
  HeapType& known =
      context.heap_types[{type.index, memory_layout.key(), *memory_layout.descriptor_size}];
  if (!known.type) {
    known = lay_out_anew(context, type, memory_layout);
  }
  return known;
}

Value heap_variable(Context& context, bool holds_samplers) {
  Value& heap = context.heaps[holds_samplers ? 1 : 0];
  if (!heap) {
    heap = context.module.create(Op::UntypedVariableKHR,
                                 untyped_pointer_type(context, StorageClass::UniformConstant),
                                 {ir::literal(StorageClass::UniformConstant)});
    context.module.append({}, heap);
    context.module.decorate(
        heap, holds_samplers ? spirv::BuiltIn::SamplerHeapEXT : spirv::BuiltIn::ResourceHeapEXT);
  }
  return heap;
}

Value advance_by_bytes(Context& context, Value pointer, Value offset) {
  ir::Builder& builder = context.builder;
  if (ir::constant_bits(context.module, offset) == 0U) {
    return pointer;
  }
  const Value bytes = builder.runtime_array_type(builder.scalar_type(ScalarType::Uint8), 1);
  return builder.emit(Op::UntypedAccessChainKHR, context.module.type_of(pointer),
                      {bytes, pointer, as_index(context, offset)});
}

}  // namespace

bool views_heap(const Context& context, const glsl::Variable& variable) {
  return glsl::is_heap(variable.qualifiers.storage) ||
         context.types[variable.qualifiers.layout].flags.has(glsl::LayoutFlag::DescriptorHeap);
}

LValue heap_lvalue(Context& context, const glsl::Variable& variable) {
  const glsl::Layout& layout = context.types[variable.qualifiers.layout];
  const bool holds_samplers =
      variable.qualifiers.storage == glsl::Storage::SamplerHeap ||
      context.types[context.types.without_arrays(variable.type)].is(TypeKind::Sampler);
  LValue lvalue = lvalue_holding(heap_variable(context, holds_samplers), variable.type);
  if (layout.heap_offset) {
    lvalue.base = advance_by_bytes(context, lvalue.base, lower_value(context, layout.heap_offset));
  }
  lvalue.storage = StorageClass::UniformConstant;
  lvalue.qualifiers = variable.qualifiers.flags;
  lvalue.is_relaxed = is_relaxed(context, variable.type, variable.qualifiers.precision);
  lvalue.memory_layout = {
      .rules = glsl::MemoryRules{layout.packing.value_or(layout::Packing::Scalar),
                                 layout.order == glsl::MatrixOrder::RowMajor},
      .format = context.options.no_storage_format ? spirv::ImageFormat::Unknown : layout.format,
      .descriptor_size = layout.descriptor_size.value_or(0)};
  lvalue.viewed_as = heap_type(context, variable.type, lvalue.memory_layout);
  return lvalue;
}

Value heap_type(Context& context, TypeId type, const MemoryLayout& memory_layout) {
  return lay_out(context, type, memory_layout).type;
}

Value untyped_pointer_type(Context& context, StorageClass storage) {
  return context.builder.simple_type(Op::TypeUntypedPointerKHR, {ir::literal(storage)});
}

LValue described_buffer(Context& context, const LValue& descriptor) {
  const StorageClass storage = storage_of_buffer(context, descriptor.type);
  const Value type = context.builder.pointer_type(storage, lower_type(context, descriptor.type));
  const Value pointer = pointer_to(context, descriptor);
  const FlagScope flags(context, flags_of(descriptor) & ir::Flag::NonUniform);
  LValue buffer =
      lvalue_holding(context.builder.emit(Op::BufferPointerEXT, type, {pointer}), descriptor.type);
  buffer.storage = storage;
  buffer.memory_layout = memory_layout_of_block(context, context.types[descriptor.type].structure);
  buffer.qualifiers = descriptor.qualifiers | block_qualifiers(context, descriptor.type).flags;
  buffer.is_non_uniform = descriptor.is_non_uniform;
  if (storage == StorageClass::StorageBuffer) {
    decorate_access(context, buffer.base, buffer.qualifiers);
  }
  return buffer;
}

}  // namespace gliss::lower
