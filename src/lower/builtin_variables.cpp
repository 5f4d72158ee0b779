#include "lower/builtin_variables.h"

#include "ir/decorations.h"
#include "lower/debug/source_info.h"
#include "lower/decorations.h"
#include "lower/memory_access.h"
#include "lower/types.h"

namespace gliss::lower {
namespace {

using spirv::BuiltIn;

bool is_subgroup_mask(BuiltIn builtin) {
  return builtin >= BuiltIn::SubgroupEqMask && builtin <= BuiltIn::SubgroupLtMask;
}

bool is_ray_transform(BuiltIn builtin) {
  return builtin == BuiltIn::ObjectToWorldKHR || builtin == BuiltIn::WorldToObjectKHR;
}

// Each has one name that is an int, and one that is a uint.
bool has_both_signs(BuiltIn builtin) {
  return builtin == BuiltIn::ViewIndex || builtin == BuiltIn::SubgroupSize;
}

// ARB_shader_ballot's masks are uint64_t, and gl_ObjectToWorld3x4EXT is a transpose.
Value spirv_type_of(Context& context, BuiltIn builtin, TypeId type) {
  ir::Builder& builder = context.builder;
  if (is_subgroup_mask(builtin)) {
    return builder.vector_type(ScalarType::Uint, 4);
  }
  if (is_ray_transform(builtin)) {
    return builder.matrix_type(builder.vector_type(ScalarType::Float, 3), 4);
  }
  return lower_type(context, type);
}

// What may change while an invocation runs (Vulkan, "Standalone SPIR-V Validation").
bool is_volatile(const Context& context, BuiltIn builtin) {
  if (builtin == BuiltIn::HelperInvocation) {
    return context.targets(SpirvVersion::V1_6);
  }
  if (builtin == BuiltIn::RayTmaxKHR) {
    return context.stage() == Stage::Intersection;
  }
  const bool can_be_repacked =
      context.stage() >= Stage::RayGeneration && context.stage() != Stage::AnyHit;
  return can_be_repacked && (is_subgroup_mask(builtin) || builtin == BuiltIn::SubgroupSize ||
                             builtin == BuiltIn::SubgroupLocalInvocationId ||
                             builtin == BuiltIn::SMIDNV || builtin == BuiltIn::WarpIDNV);
}

}  // namespace

void declare_builtin(Context& context, const glsl::Variable& variable, LValue& lvalue) {
  ir::Module& module = context.module;
  const BuiltIn builtin = *context.types[variable.qualifiers.layout].builtin;
  const Value type = spirv_type_of(context, builtin, variable.type);
  if (is_volatile(context, builtin)) {
    lvalue.qualifiers.add(glsl::Qualifier::Volatile);
  }
  const Value pointer_type = context.builder.pointer_type(*lvalue.storage, type);
  for (const Value known : context.builtin_variables) {
    if ((module.type_of(known) == pointer_type || has_both_signs(builtin)) &&
        ir::built_in(module, known) == builtin) {
      lvalue.base = known;
      return;
    }
  }
  lvalue.base = context.builder.global_variable(*lvalue.storage, type);
  context.builtin_variables.push_back(lvalue.base);
  set_name(context, lvalue.base, variable.name);
  decorate_interface_variable(context, lvalue.base, variable, *lvalue.storage);
  if (is_volatile(context, builtin) && !context.uses_vulkan_memory_model()) {
    module.decorate(lvalue.base, spirv::Decoration::Volatile);
  }
}

LValue adapt_builtin(Context& context, const glsl::Variable& variable, const LValue& lvalue) {
  const std::optional<BuiltIn> builtin = context.types[variable.qualifiers.layout].builtin;
  if (!builtin ||
      (!is_subgroup_mask(*builtin) && !is_ray_transform(*builtin) && !has_both_signs(*builtin))) {
    return lvalue;
  }
  const Value type = lower_type(context, variable.type);
  if (ir::stored_type(context.module, lvalue.base) == type) {
    return lvalue;
  }
  ir::Builder& builder = context.builder;
  const Value stored =
      builder.load(lvalue.base, memory_operands(context, lvalue, AccessKind::Read));
  if (is_ray_transform(*builtin)) {
    return lvalue_holding(builder.emit(Op::Transpose, type, {stored}), variable.type);
  }
  if (has_both_signs(*builtin)) {
    return lvalue_holding(builder.emit(Op::Bitcast, type, {stored}), variable.type);
  }
  const Value low_words = builder.emit(Op::VectorShuffle, builder.vector_type(ScalarType::Uint, 2),
                                       {stored, stored, ir::literal(0), ir::literal(1)});
  return lvalue_holding(builder.emit(Op::Bitcast, type, {low_words}), variable.type);
}

}  // namespace gliss::lower
