// Makes places. load_store.cpp reads and writes them.
#include "lower/place.h"

#include <algorithm>

#include "ir/access.h"
#include "lower/composites.h"
#include "lower/constants.h"
#include "lower/conversions.h"
#include "lower/decorations.h"
#include "lower/expressions.h"
#include "lower/heaps.h"
#include "lower/types.h"
#include "lower/variables.h"

namespace gliss::lower {
namespace {

using glsl::ExprKind;
using glsl::TypeKind;
using spirv::StorageClass;

// `place` already has the type that the step reaches.
void add_step(Context& context, Place& place, Value index) {
  place.last_step = context.steps.add({place.last_step, index});
  if (place.viewed_as && context.types.is_block(place.type)) {
    place = described_buffer(context, place);
  }
}

// The largest power of two that divides both the old alignment and `offset`.
void advance(Place& place, uint64_t offset) {
  const uint64_t bits = place.alignment | offset;
  place.alignment = static_cast<uint32_t>(bits & (~bits + 1));
}

uint64_t element_stride(Context& context, const Place& place) {
  const glsl::Type& shape = context.types[place.type];
  if (shape.is(TypeKind::Array)) {
    return context.footprints.array_stride(place.type, *place.form.rules);
  }
  if (shape.is(TypeKind::Matrix) && !place.form.rules->row_major) {
    return context.footprints.matrix_stride(place.type, *place.form.rules);
  }
  return std::max(bit_width(shape.scalar) / 8, 1U);
}

// The place keeps the reference's type, which has the block's members. `member` is about to be
// selected.
//
// As glslc, the memory qualifiers of a reference, and of what holds it, apply to what it points at.
// Outside the Vulkan memory model only a member's decoration can make an access coherent, so the
// pointer is cast to a copy of its block that has the decoration.
Place dereference(Context& context, const Place& reference, uint32_t member) {
  constexpr glsl::QualifierSet kOrdering = glsl::kCoherenceQualifiers | glsl::Qualifier::Volatile;
  const glsl::StructId block = context.types[reference.type].structure;
  Place place = value_place(load(context, reference), reference.type);
  complete_reference_types(context);
  place.storage = StorageClass::PhysicalStorageBuffer;
  place.form = form_of_block(context, block);
  place.alignment = context.footprints.reference_alignment(block);
  place.qualifiers = reference.qualifiers & glsl::kMemoryQualifiers;
  place.is_volatile_per_access = place.qualifiers.has(glsl::Qualifier::Volatile);
  if (place.qualifiers.has_any(kOrdering) && !context.uses_vulkan_memory_model() &&
      !context.types[block].members[member].qualifiers.flags.has_any(kOrdering)) {
    place.base = context.emit(Op::Bitcast, coherent_reference_type(context, block), {place.base});
  }
  return place;
}

// Turns an index into a swizzle into an index into its vector.
Value unswizzle(Context& context, const glsl::Swizzle& swizzle, Value index) {
  ir::Builder& builder = context.builder;
  if (const std::optional<uint64_t> known = ir::constant_bits(context.module, index)) {
    return builder.int_constant(swizzle.lanes[*known % swizzle.size]);
  }
  SmallVector<Value, 4> lanes;
  for (uint32_t lane = 0; lane < swizzle.size; ++lane) {
    lanes.push_back(builder.int_constant(swizzle.lanes[lane]));
  }
  const Value table = compose(context, builder.vector_type(ScalarType::Int, swizzle.size), lanes);
  return builder.emit(Op::VectorExtractDynamic, builder.int_type(), {table, index});
}

// Null if the element can be reached only through memory.
Value element_of_value(Context& context, const Place& place, Value index) {
  const glsl::Type& shape = context.types[place.type];
  const std::optional<uint64_t> known = ir::constant_bits(context.module, index);
  if (known && *known < context.types.part_count(place.type)) {
    return extract(context, place.base, static_cast<uint32_t>(*known));
  }
  if (shape.is(TypeKind::Vector)) {
    return context.emit(Op::VectorExtractDynamic, lower_type(context, shape.element),
                        {place.base, index});
  }
  return {};
}

// An array of these is an array of descriptors.
bool is_resource(const Context& context, TypeId type) {
  return context.types[type].has(glsl::Trait::Opaque) ||
         context.types.is_block(context.types.without_arrays(type));
}

Place index_place(Context& context, Place place, ExprId index_expr) {
  const Value index = as_index(context, lower_value(context, index_expr));
  if (context.shader[index_expr].flags.has(glsl::ExprFlag::NonUniform) &&
      is_resource(context, place.type)) {
    place.is_non_uniform = true;
  }
  return element_of(context, place, index);
}

Place swizzle_place(Context& context, Place place, const glsl::Swizzle& swizzle) {
  if (swizzle.size > 1) {
    place.swizzle = swizzle;
    return place;
  }
  return context.types[place.type].is(TypeKind::Scalar) ? place
                                                        : part_of(context, place, swizzle.lanes[0]);
}

Place combined_sampler_place(Context& context, ExprId expr) {
  const Place texture = lower_place(context, context.shader.operand(expr, 0));
  const ExprId sampler_expr = context.shader.operand(expr, 1);
  if (context.options.bindings.auto_combined_image_sampler ||
      context.module.op(type_of(context, expr)) != Op::TypeSampledImage) {
    lower_effects(context, sampler_expr);
    return texture;
  }
  Place place = value_place(load(context, texture), context.shader[expr].type);
  const Place sampler = lower_place(context, sampler_expr);
  place.sampler = load(context, sampler);
  place.is_relaxed = texture.is_relaxed;
  place.is_non_uniform = texture.is_non_uniform || sampler.is_non_uniform;
  return place;
}

// Marks a descriptor that has been loaded already, unless it is a whole variable and so uniform.
void mark_loaded_descriptor(ir::Module& module, Value descriptor) {
  const Value pointer = module.op(descriptor) == Op::Load ? module[descriptor].operand(0) : Value{};
  if (module[pointer].parent) {
    module[descriptor].flags.add(ir::Flag::NonUniform);
  }
  if (ir::is_access_chain(module.op(pointer))) {
    module[pointer].flags.add(ir::Flag::NonUniform);
  }
}

// `r + 1`, and so `r[1]`, is as coherent and as volatile as `r`. So is `r++`.
glsl::QualifierSet qualifiers_of_computed_reference(const glsl::Shader& shader, ExprId id) {
  glsl::QualifierSet qualifiers;
  for (;;) {
    const glsl::Expr& expr = shader[id];
    size_t source = 0;
    switch (expr.kind) {
      case ExprKind::Variable:
        return (qualifiers | shader[expr.variable()].qualifiers.flags) & glsl::kMemoryQualifiers;
      case ExprKind::Member:
        qualifiers.add(shader.types.members(shader[shader.operand(id, 0)].type)[expr.payload]
                           .qualifiers.flags);
        break;
      case ExprKind::Binary:
        if (expr.op == glsl::Operator::Comma ||
            !shader.type_of(shader.operand(id, 0)).is(TypeKind::Reference)) {
          source = 1;
        }
        break;
      case ExprKind::Index:
      case ExprKind::Assign:
      case ExprKind::PreStep:
      case ExprKind::PostStep:
        break;
      default:
        return qualifiers & glsl::kMemoryQualifiers;
    }
    id = shader.operand(id, source);
  }
}

Place root_place(Context& context, ExprId id) {
  const glsl::Expr& expr = context.shader[id];
  if (expr.kind == ExprKind::Variable && !expr.is_constant()) {
    return variable_place(context, expr.variable());
  }
  if (expr.kind == ExprKind::NonUniform && context.types.is_never_copied(expr.type)) {
    Place place = lower_place(context, context.shader.operand(id, 0));
    place.is_non_uniform = true;
    // A fetch or a query uses the texture without its sampler, and that operand must say it too
    // (VUID-RuntimeSpirv-subgroupSize-10149).
    if (place.sampler) {
      mark_loaded_descriptor(context.module, place.base);
      mark_loaded_descriptor(context.module, place.sampler);
    }
    return place;
  }
  if (expr.op == glsl::Operator::Comma && context.types.is_never_copied(expr.type)) {
    lower_effects(context, context.shader.operand(id, 0));
    return lower_place(context, context.shader.operand(id, 1));
  }
  if (expr.kind == ExprKind::Construct && context.types[expr.type].is(TypeKind::CombinedSampler)) {
    return combined_sampler_place(context, id);
  }
  Place place = value_place(lower_value(context, id), expr.type);
  place.is_relaxed = is_relaxed(context, expr.type, expr.precision);
  if (context.types[expr.type].is(TypeKind::Reference)) {
    place.qualifiers = qualifiers_of_computed_reference(context.shader, id);
  }
  return place;
}

Place access_place(Context& context, const Place& base, ExprId id) {
  const glsl::Expr& expr = context.shader[id];
  switch (expr.kind) {
    case ExprKind::Member:
      return member_of(context, base, expr.payload);
    case ExprKind::Index:
      return index_place(context, base, context.shader.operand(id, 1));
    default:
      return swizzle_place(context, base, expr.swizzle());
  }
}

// Holds the constant from the start, so that no use has to store it.
Value constant_table(Context& context, Value constant) {
  Value& table = context.constant_tables[constant.index];
  if (!table) {
    table = context.builder.global_variable(StorageClass::Private, context.module.type_of(constant),
                                            constant);
    if (context.targets(SpirvVersion::V1_4)) {
      context.module.decorate(table, spirv::Decoration::NonWritable);
    }
  }
  return table;
}

}  // namespace

Place lower_place(Context& context, ExprId expr) {
  return context.recursion.descend([&context, expr] {
    const glsl::Expr& node = context.shader[expr];
    const bool is_access = node.kind == ExprKind::Member || node.kind == ExprKind::Index ||
                           node.kind == ExprKind::Swizzle;
    if (!is_access || (node.is_constant() && !context.is_in_constant)) {
      return root_place(context, expr);
    }
    return access_place(context, lower_place(context, context.shader.operand(expr, 0)), expr);
  });
}

Place value_place(Value value, TypeId type) {
  Place place;
  place.base = value;
  place.type = type;
  return place;
}

Place temporary(Context& context, TypeId type) {
  Place place = value_place(context.builder.local_variable(lower_type(context, type)), type);
  place.storage = StorageClass::Function;
  decorate_private(context, place.base, type, {});
  return place;
}

Place in_memory(Context& context, const Place& place) {
  if (place.is_in_memory()) {
    return place;
  }
  Place held = place;
  const Op op = context.module.op(place.base);
  if (op == Op::ConstantComposite || op == Op::SpecConstantComposite || op == Op::ConstantNull ||
      op == Op::ConstantCompositeReplicateEXT) {
    held.base = constant_table(context, place.base);
    held.storage = StorageClass::Private;
  } else {
    held.base = temporary(context, place.type).base;
    held.storage = StorageClass::Function;
    context.builder.store(held.base, place.base);
  }
  return held;
}

Place member_of(Context& context, Place place, uint32_t member) {
  if (context.types[place.type].is(TypeKind::Reference)) {
    place = dereference(context, place, member);
  }
  const glsl::StructId structure = context.types[place.type].structure;
  const glsl::Member& declaration = context.types[structure].members[member];
  if (place.alignment != 0) {
    advance(place, member_offsets(context, structure, place.form)[member]);
  }
  place.type = declaration.type;
  place.form = form_of_member(context, declaration, place.form);
  place.qualifiers.add(declaration.qualifiers.flags);
  place.is_relaxed = is_relaxed(context, declaration.type, declaration.qualifiers.precision);
  if (place.is_in_memory()) {
    add_step(context, place, context.builder.int_constant(static_cast<int32_t>(member)));
  } else {
    const FlagScope flags(context, flags_of(place));
    place.base = extract(context, place.base, member);
  }
  return place;
}

Place element_of(Context& context, Place place, Value index) {
  if (place.swizzle.size != 0) {
    const glsl::Swizzle swizzle = place.swizzle;
    place.swizzle = {};
    if (context.types[place.type].is(TypeKind::Scalar)) {
      return place;
    }
    index = unswizzle(context, swizzle, index);
  }
  const TypeId element = context.types[place.type].element;
  if (!place.is_in_memory()) {
    const FlagScope flags(context, flags_of(place));
    if (const Value value = element_of_value(context, place, index)) {
      place.base = value;
      place.type = element;
      return place;
    }
    place = in_memory(context, place);
  }
  // As glslc, not even a constant index claims more than the stride. Applications leave
  // `buffer_reference_align` at its default of 16 and point at arrays that are aligned less.
  if (place.alignment != 0) {
    advance(place, element_stride(context, place));
  }
  place.type = element;
  add_step(context, place, index);
  return place;
}

Place part_of(Context& context, const Place& place, uint32_t index) {
  if (context.types[place.type].is(TypeKind::Struct)) {
    return member_of(context, place, index);
  }
  return element_of(context, place, context.builder.int_constant(static_cast<int32_t>(index)));
}

ir::InstructionFlags flags_of(const Place& place) {
  ir::InstructionFlags flags;
  if (place.is_relaxed) {
    flags.add(ir::Flag::RelaxedPrecision);
  }
  if (place.is_non_uniform) {
    flags.add(ir::Flag::NonUniform);
  }
  return flags;
}

Value pointer_to(Context& context, const Place& place) {
  if (!place.is_in_memory()) {
    return in_memory(context, place).base;
  }
  SmallVector<Value> indices;
  for (Id<Step> step = place.last_step; step; step = context.steps[step].previous) {
    indices.push_back(context.steps[step].index);
  }
  std::reverse(indices.begin(), indices.end());
  const FlagScope flags(context, flags_of(place) & ir::Flag::NonUniform);
  if (place.viewed_as && !indices.empty()) {
    SmallVector<Value> operands = {place.viewed_as, place.base};
    operands.append(indices);
    return context.builder.emit(Op::UntypedAccessChainKHR, context.module.type_of(place.base),
                                operands);
  }
  return context.builder.access_chain(place.base, indices);
}

}  // namespace gliss::lower
