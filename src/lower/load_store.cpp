// Reads and writes l-values. This is the one spot where a value changes between the plain layout of
// its type and an explicit one.
//
// Vulkan forbids explicit layouts in Function storage, so a big array is converted element by
// element between the l-value itself and a plain temporary.
#include "lower/composites.h"
#include "lower/conversions.h"
#include "lower/counted_loop.h"
#include "lower/lvalue.h"
#include "lower/memory_access.h"
#include "lower/types.h"

namespace gliss::lower {
namespace {

using glsl::TypeKind;
using spirv::StorageClass;

enum class Conversion : uint8_t { None, Bools, Logical, ByLoop, ByParts };

Conversion conversion_for(Context& context, const LValue& lvalue) {
  if (!lvalue.memory_layout.rules) {
    return Conversion::None;
  }
  const glsl::Type& shape = context.types[lvalue.type];
  if (!shape.is(TypeKind::Array) && !shape.is(TypeKind::Struct)) {
    return shape.is_scalar_or_vector() && shape.scalar == ScalarType::Bool ? Conversion::Bools
                                                                           : Conversion::None;
  }
  if (context.targets(SpirvVersion::V1_4) && !shape.has(glsl::Trait::Bool)) {
    return Conversion::Logical;
  }
  context.check_size();
  return needs_loop(shape) ? Conversion::ByLoop : Conversion::ByParts;
}

Value load_unconverted(Context& context, const LValue& lvalue) {
  const Value pointer = pointer_to(context, lvalue);
  const FlagScope flags(context, flags_of(lvalue));
  if (lvalue.viewed_as) {
    return context.builder.emit(Op::Load, lower_type(context, lvalue.type, lvalue.memory_layout),
                                {pointer});
  }
  return context.builder.load(pointer, memory_operands(context, lvalue, AccessKind::Read));
}

void store_unconverted(Context& context, const LValue& lvalue, Value value) {
  context.builder.store(pointer_to(context, lvalue), value,
                        memory_operands(context, lvalue, AccessKind::Write));
}

void copy_by_loop(Context& context, const LValue& to, const LValue& from) {
  CountedLoop loop(context, context.types[to.type]);
  copy(context, element_of(context, to, loop.index()), element_of(context, from, loop.index()));
  loop.finish();
}

Value load_by_parts(Context& context, const LValue& lvalue) {
  SmallVector<Value> parts;
  for (uint32_t index = 0; index < context.types.part_count(lvalue.type); ++index) {
    parts.push_back(load(context, part_of(context, lvalue, index)));
  }
  return compose(context, lower_type(context, lvalue.type), parts);
}

Value load_whole(Context& context, const LValue& lvalue) {
  switch (conversion_for(context, lvalue)) {
    case Conversion::None:
      break;
    case Conversion::Bools:
      return convert_scalars(context, load_unconverted(context, lvalue), ScalarType::Bool);
    case Conversion::Logical:
      return context.emit(Op::CopyLogical, lower_type(context, lvalue.type),
                          {load_unconverted(context, lvalue)});
    case Conversion::ByLoop: {
      const LValue plain = temporary(context, lvalue.type);
      copy_by_loop(context, plain, lvalue);
      return load_unconverted(context, plain);
    }
    case Conversion::ByParts:
      return load_by_parts(context, lvalue);
  }
  return load_unconverted(context, lvalue);
}

void store_whole(Context& context, const LValue& lvalue, Value value) {
  switch (conversion_for(context, lvalue)) {
    case Conversion::None:
      store_unconverted(context, lvalue, value);
      break;
    case Conversion::Bools:
      store_unconverted(context, lvalue, convert_scalars(context, value, ScalarType::Uint));
      break;
    case Conversion::Logical:
      store_unconverted(
          context, lvalue,
          context.emit(Op::CopyLogical, lower_type(context, lvalue.type, lvalue.memory_layout),
                       {value}));
      break;
    case Conversion::ByLoop:
      copy_by_loop(context, lvalue, in_memory(context, lvalue_holding(value, lvalue.type)));
      break;
    case Conversion::ByParts:
      for (uint32_t index = 0; index < context.types.part_count(lvalue.type); ++index) {
        store_whole(context, part_of(context, lvalue, index), extract(context, value, index));
      }
      break;
  }
}

Value apply_swizzle(Context& context, const LValue& lvalue, Value whole) {
  const glsl::Type& shape = context.types[lvalue.type];
  const glsl::Swizzle& swizzle = lvalue.swizzle;
  const Value type = context.builder.vector_type(shape.scalar, swizzle.size);
  const FlagScope flags(context, flags_of(lvalue));
  if (shape.is(TypeKind::Scalar)) {
    return splat(context, whole, type);
  }
  SmallVector<ir::Operand> operands = {whole, whole};
  bool is_identity = type == context.module.type_of(whole);
  for (uint32_t lane = 0; lane < swizzle.size; ++lane) {
    operands.push_back(ir::literal(swizzle.lanes[lane]));
    is_identity = is_identity && swizzle.lanes[lane] == lane;
  }
  return is_identity ? whole : context.emit(Op::VectorShuffle, type, operands);
}

// Rewriting the other components is harmless only where nothing else can see or change them.
void store_swizzled(Context& context, const LValue& lvalue, Value value) {
  const glsl::Swizzle& swizzle = lvalue.swizzle;
  LValue vector = lvalue;
  vector.swizzle = {};
  const Value type = lower_type(context, vector.type);
  const uint32_t lanes = context.types[vector.type].length.value;
  const bool is_private =
      lvalue.storage == StorageClass::Function || lvalue.storage == StorageClass::Private;
  const FlagScope flags(context, flags_of(lvalue));

  if (context.module.op(type) != Op::TypeVector || (swizzle.size < lanes && !is_private)) {
    for (uint32_t lane = 0; lane < swizzle.size; ++lane) {
      store_whole(context, part_of(context, vector, swizzle.lanes[lane]),
                  extract(context, value, lane));
    }
    return;
  }
  const Value old = swizzle.size < lanes ? load_whole(context, vector) : value;
  SmallVector<ir::Operand> operands = {old, value};
  for (uint32_t lane = 0; lane < lanes; ++lane) {
    operands.push_back(ir::literal(lane));
  }
  for (uint32_t lane = 0; lane < swizzle.size; ++lane) {
    operands[2 + swizzle.lanes[lane]] = ir::literal(lanes + lane);
  }
  store_whole(context, vector, context.emit(Op::VectorShuffle, type, operands));
}

}  // namespace

Value load(Context& context, const LValue& lvalue) {
  if (lvalue.sampler) {
    const FlagScope flags(context, flags_of(lvalue));
    return context.emit(Op::SampledImage, lower_type(context, lvalue.type),
                        {lvalue.base, lvalue.sampler});
  }
  const Value whole = lvalue.is_in_memory() ? load_whole(context, lvalue) : lvalue.base;
  return lvalue.swizzle.size != 0 ? apply_swizzle(context, lvalue, whole) : whole;
}

void store(Context& context, const LValue& lvalue, Value value) {
  assert(lvalue.is_in_memory());
  if (lvalue.swizzle.size != 0) {
    store_swizzled(context, lvalue, value);
  } else {
    store_whole(context, lvalue, value);
  }
}

void store_converted(Context& context, const LValue& lvalue, Value value, TypeId type) {
  const glsl::Type& shape = context.types[type];
  if (shape.is_basic() || shape.is_cooperative()) {
    value = convert_scalars(context, value, context.types[lvalue.type].scalar);
  }
  store(context, lvalue, value);
}

void copy(Context& context, const LValue& to, const LValue& from) {
  const glsl::Type& shape = context.types[to.type];
  const bool is_aggregate = shape.is(TypeKind::Array) || shape.is(TypeKind::Struct);
  if (is_aggregate && from.is_in_memory() &&
      lower_type(context, to.type, to.memory_layout) ==
          lower_type(context, from.type, from.memory_layout)) {
    store_unconverted(context, to, load_unconverted(context, from));
  } else {
    store(context, to, load(context, from));
  }
}

}  // namespace gliss::lower
