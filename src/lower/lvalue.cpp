// Makes l-values. load_store.cpp reads and writes them.
#include "lower/lvalue.h"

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

// `lvalue` already has the type that the step reaches.
void add_step(Context& context, LValue& lvalue, Value index) {
  lvalue.last_step = context.steps.add({lvalue.last_step, index});
  if (lvalue.viewed_as && context.types.is_block(lvalue.type)) {
    lvalue = described_buffer(context, lvalue);
  }
}

// The largest power of two that divides both the old alignment and `offset`.
void advance(LValue& lvalue, uint64_t offset) {
  const uint64_t bits = lvalue.alignment | offset;
  lvalue.alignment = static_cast<uint32_t>(bits & (~bits + 1));
}

uint64_t element_stride(Context& context, const LValue& lvalue) {
  const glsl::Type& shape = context.types[lvalue.type];
  if (shape.is(TypeKind::Array)) {
    return context.footprints.array_stride(lvalue.type, *lvalue.memory_layout.rules);
  }
  if (shape.is(TypeKind::Matrix) && !lvalue.memory_layout.rules->row_major) {
    return context.footprints.matrix_stride(lvalue.type, *lvalue.memory_layout.rules);
  }
  return std::max(bit_width(shape.scalar) / 8, 1U);
}

// The l-value keeps the reference's type, which has the block's members. `member` is about to be
// selected.
//
// As glslc, the memory qualifiers of a reference, and of what holds it, apply to what it points at.
// Outside the Vulkan memory model only a member's decoration can make an access coherent, so the
// pointer is cast to a copy of its block that has the decoration.
LValue dereference(Context& context, const LValue& reference, uint32_t member) {
  constexpr glsl::QualifierSet kOrdering = glsl::kCoherenceQualifiers | glsl::Qualifier::Volatile;
  const glsl::StructId block = context.types[reference.type].structure;
  LValue lvalue = lvalue_holding(load(context, reference), reference.type);
  complete_reference_types(context);
  lvalue.storage = StorageClass::PhysicalStorageBuffer;
  lvalue.memory_layout = memory_layout_of_block(context, block);
  lvalue.alignment = context.footprints.reference_alignment(block);
  lvalue.qualifiers = reference.qualifiers & glsl::kMemoryQualifiers;
  lvalue.is_volatile_per_access = lvalue.qualifiers.has(glsl::Qualifier::Volatile);
  if (lvalue.qualifiers.has_any(kOrdering) && !context.uses_vulkan_memory_model() &&
      !context.types[block].members[member].qualifiers.flags.has_any(kOrdering)) {
    lvalue.base = context.emit(Op::Bitcast, coherent_reference_type(context, block), {lvalue.base});
  }
  return lvalue;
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
Value element_of_value(Context& context, const LValue& lvalue, Value index) {
  const glsl::Type& shape = context.types[lvalue.type];
  const std::optional<uint64_t> known = ir::constant_bits(context.module, index);
  if (known && *known < context.types.part_count(lvalue.type)) {
    return extract(context, lvalue.base, static_cast<uint32_t>(*known));
  }
  if (shape.is(TypeKind::Vector)) {
    return context.emit(Op::VectorExtractDynamic, lower_type(context, shape.element),
                        {lvalue.base, index});
  }
  return {};
}

// An array of these is an array of descriptors.
bool is_resource(const Context& context, TypeId type) {
  return context.types[type].has(glsl::Trait::Opaque) ||
         context.types.is_block(context.types.without_arrays(type));
}

LValue index_lvalue(Context& context, LValue lvalue, ExprId index_expr) {
  const Value index = as_index(context, lower_value(context, index_expr));
  if (context.shader[index_expr].flags.has(glsl::ExprFlag::NonUniform) &&
      is_resource(context, lvalue.type)) {
    lvalue.is_non_uniform = true;
  }
  return element_of(context, lvalue, index);
}

LValue swizzle_lvalue(Context& context, LValue lvalue, const glsl::Swizzle& swizzle) {
  if (swizzle.size > 1) {
    lvalue.swizzle = swizzle;
    return lvalue;
  }
  return context.types[lvalue.type].is(TypeKind::Scalar)
             ? lvalue
             : part_of(context, lvalue, swizzle.lanes[0]);
}

LValue combined_sampler_lvalue(Context& context, ExprId expr) {
  const LValue texture = lower_lvalue(context, context.shader.operand(expr, 0));
  const ExprId sampler_expr = context.shader.operand(expr, 1);
  if (context.options.bindings.auto_combined_image_sampler ||
      context.module.op(type_of(context, expr)) != Op::TypeSampledImage) {
    lower_effects(context, sampler_expr);
    return texture;
  }
  LValue lvalue = lvalue_holding(load(context, texture), context.shader[expr].type);
  const LValue sampler = lower_lvalue(context, sampler_expr);
  lvalue.sampler = load(context, sampler);
  lvalue.is_relaxed = texture.is_relaxed;
  lvalue.is_non_uniform = texture.is_non_uniform || sampler.is_non_uniform;
  return lvalue;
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

LValue root_lvalue(Context& context, ExprId id) {
  const glsl::Expr& expr = context.shader[id];
  if (expr.kind == ExprKind::Variable && !expr.is_constant()) {
    return variable_lvalue(context, expr.variable());
  }
  if (expr.kind == ExprKind::NonUniform && context.types.is_never_copied(expr.type)) {
    LValue lvalue = lower_lvalue(context, context.shader.operand(id, 0));
    lvalue.is_non_uniform = true;
    // A fetch or a query uses the texture without its sampler, and that operand must say it too
    // (VUID-RuntimeSpirv-subgroupSize-10149).
    if (lvalue.sampler) {
      mark_loaded_descriptor(context.module, lvalue.base);
      mark_loaded_descriptor(context.module, lvalue.sampler);
    }
    return lvalue;
  }
  if (expr.op == glsl::Operator::Comma && context.types.is_never_copied(expr.type)) {
    lower_effects(context, context.shader.operand(id, 0));
    return lower_lvalue(context, context.shader.operand(id, 1));
  }
  if (expr.kind == ExprKind::Construct && context.types[expr.type].is(TypeKind::CombinedSampler)) {
    return combined_sampler_lvalue(context, id);
  }
  LValue lvalue = lvalue_holding(lower_value(context, id), expr.type);
  lvalue.is_relaxed = is_relaxed(context, expr.type, expr.precision);
  if (context.types[expr.type].is(TypeKind::Reference)) {
    lvalue.qualifiers = qualifiers_of_computed_reference(context.shader, id);
  }
  return lvalue;
}

LValue access_lvalue(Context& context, const LValue& base, ExprId id) {
  const glsl::Expr& expr = context.shader[id];
  switch (expr.kind) {
    case ExprKind::Member:
      return member_of(context, base, expr.payload);
    case ExprKind::Index:
      return index_lvalue(context, base, context.shader.operand(id, 1));
    default:
      return swizzle_lvalue(context, base, expr.swizzle());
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

LValue lower_lvalue(Context& context, ExprId expr) {
  return context.recursion.descend([&context, expr] {
    const glsl::Expr& node = context.shader[expr];
    const bool is_access = node.kind == ExprKind::Member || node.kind == ExprKind::Index ||
                           node.kind == ExprKind::Swizzle;
    if (!is_access || (node.is_constant() && !context.is_in_constant)) {
      return root_lvalue(context, expr);
    }
    return access_lvalue(context, lower_lvalue(context, context.shader.operand(expr, 0)), expr);
  });
}

LValue lvalue_holding(Value value, TypeId type) {
  LValue lvalue;
  lvalue.base = value;
  lvalue.type = type;
  return lvalue;
}

LValue temporary(Context& context, TypeId type) {
  LValue lvalue = lvalue_holding(context.builder.local_variable(lower_type(context, type)), type);
  lvalue.storage = StorageClass::Function;
  decorate_private(context, lvalue.base, type, {});
  return lvalue;
}

LValue in_memory(Context& context, const LValue& lvalue) {
  if (lvalue.is_in_memory()) {
    return lvalue;
  }
  LValue held = lvalue;
  const Op op = context.module.op(lvalue.base);
  if (op == Op::ConstantComposite || op == Op::SpecConstantComposite || op == Op::ConstantNull ||
      op == Op::ConstantCompositeReplicateEXT) {
    held.base = constant_table(context, lvalue.base);
    held.storage = StorageClass::Private;
  } else {
    held.base = temporary(context, lvalue.type).base;
    held.storage = StorageClass::Function;
    context.builder.store(held.base, lvalue.base);
  }
  return held;
}

LValue member_of(Context& context, LValue lvalue, uint32_t member) {
  if (context.types[lvalue.type].is(TypeKind::Reference)) {
    lvalue = dereference(context, lvalue, member);
  }
  const glsl::StructId structure = context.types[lvalue.type].structure;
  const glsl::Member& declaration = context.types[structure].members[member];
  if (lvalue.alignment != 0) {
    advance(lvalue, member_offsets(context, structure, lvalue.memory_layout)[member]);
  }
  lvalue.type = declaration.type;
  lvalue.memory_layout = memory_layout_of_member(context, declaration, lvalue.memory_layout);
  lvalue.qualifiers.add(declaration.qualifiers.flags);
  lvalue.is_relaxed = is_relaxed(context, declaration.type, declaration.qualifiers.precision);
  if (lvalue.is_in_memory()) {
    add_step(context, lvalue, context.builder.int_constant(static_cast<int32_t>(member)));
  } else {
    const FlagScope flags(context, flags_of(lvalue));
    lvalue.base = extract(context, lvalue.base, member);
  }
  return lvalue;
}

LValue element_of(Context& context, LValue lvalue, Value index) {
  if (lvalue.swizzle.size != 0) {
    const glsl::Swizzle swizzle = lvalue.swizzle;
    lvalue.swizzle = {};
    if (context.types[lvalue.type].is(TypeKind::Scalar)) {
      return lvalue;
    }
    index = unswizzle(context, swizzle, index);
  }
  const TypeId element = context.types[lvalue.type].element;
  if (!lvalue.is_in_memory()) {
    const FlagScope flags(context, flags_of(lvalue));
    if (const Value value = element_of_value(context, lvalue, index)) {
      lvalue.base = value;
      lvalue.type = element;
      return lvalue;
    }
    lvalue = in_memory(context, lvalue);
  }
  // As glslc, not even a constant index claims more than the stride. Applications leave
  // `buffer_reference_align` at its default of 16 and point at arrays that are aligned less.
  if (lvalue.alignment != 0) {
    advance(lvalue, element_stride(context, lvalue));
  }
  lvalue.type = element;
  add_step(context, lvalue, index);
  return lvalue;
}

LValue part_of(Context& context, const LValue& lvalue, uint32_t index) {
  if (context.types[lvalue.type].is(TypeKind::Struct)) {
    return member_of(context, lvalue, index);
  }
  return element_of(context, lvalue, context.builder.int_constant(static_cast<int32_t>(index)));
}

ir::InstructionFlags flags_of(const LValue& lvalue) {
  ir::InstructionFlags flags;
  if (lvalue.is_relaxed) {
    flags.add(ir::Flag::RelaxedPrecision);
  }
  if (lvalue.is_non_uniform) {
    flags.add(ir::Flag::NonUniform);
  }
  return flags;
}

SmallVector<Value> indices_of(const Context& context, const LValue& lvalue) {
  SmallVector<Value> indices;
  for (Id<AccessStep> step = lvalue.last_step; step; step = context.steps[step].previous) {
    indices.push_back(context.steps[step].index);
  }
  std::reverse(indices.begin(), indices.end());
  return indices;
}

Value pointer_to(Context& context, const LValue& lvalue) {
  if (!lvalue.is_in_memory()) {
    return in_memory(context, lvalue).base;
  }
  const SmallVector<Value> indices = indices_of(context, lvalue);
  const FlagScope flags(context, flags_of(lvalue) & ir::Flag::NonUniform);
  if (lvalue.viewed_as && !indices.empty()) {
    SmallVector<Value> operands = {lvalue.viewed_as, lvalue.base};
    operands.append(indices);
    return context.builder.emit(Op::UntypedAccessChainKHR, context.module.type_of(lvalue.base),
                                operands);
  }
  return context.builder.access_chain(lvalue.base, indices);
}

}  // namespace gliss::lower
