#include "lower/context.h"

#include <algorithm>
#include <initializer_list>

#include "lower/requirements.h"
#include "spirv/limits.h"

namespace gliss::lower {
namespace {

using glsl::Ext;

Flags<ScalarType> find_storage_only_scalars(const glsl::Language& language) {
  const auto any_of = [&language](std::initializer_list<Ext> extensions) {
    for (const Ext extension : extensions) {
      if (language.is_enabled(extension)) {
        return true;
      }
    }
    return false;
  };
  Flags<ScalarType> scalars;
  if (any_of({Ext::EXT_shader_explicit_arithmetic_types, Ext::NV_gpu_shader5})) {
    return scalars;
  }
  if (any_of({Ext::EXT_shader_8bit_storage}) &&
      !any_of({Ext::EXT_shader_explicit_arithmetic_types_int8})) {
    scalars.add({ScalarType::Int8, ScalarType::Uint8});
  }
  if (any_of({Ext::EXT_shader_16bit_storage})) {
    if (!any_of({Ext::EXT_shader_explicit_arithmetic_types_int16, Ext::AMD_gpu_shader_int16})) {
      scalars.add({ScalarType::Int16, ScalarType::Uint16});
    }
    if (!any_of(
            {Ext::EXT_shader_explicit_arithmetic_types_float16, Ext::AMD_gpu_shader_half_float})) {
      scalars.add(ScalarType::Float16);
    }
  }
  return scalars;
}

}  // namespace

Context::Context(const glsl::Shader& source, const CompileOptions& compile_options,
                 const SourceMap& source_map, Diagnostics& reports, ir::Module& output)
    : shader(source),
      types(source.types),
      options(compile_options),
      sources(source_map),
      diagnostics(reports),
      module(output),
      builder(output),
      footprints(source.types, compile_options.hlsl_offsets),
      storage_only_scalars(find_storage_only_scalars(source.language)),
      needs_storage_buffer_class(has_types_for_storage_buffer_class(source.types)) {}

Value Context::emit(Op op, Value type, ir::Operands operands) {
  if (!is_in_constant) {
    return builder.emit(op, type, operands);
  }
  return op == Op::CompositeConstruct ? builder.composite_constant(type, operands)
                                      : builder.spec_constant_op(op, type, operands);
}

void Context::check_size() {
  // Instructions without a result take no id, and optimising removes many that do.
  constexpr uint64_t kInstructionsPerId = 2;
  if (module.bound() > spirv::kMaxIdBound * kInstructionsPerId) {
    diagnostics.fatal(shader[current_function].span, "module-too-large"_diag,
                      "the module would need more than the {} ids that are allowed",
                      spirv::kMaxIdBound);
  }
}

bool is_relaxed(const Context& context, TypeId type, glsl::Precision precision) {
  if (precision != glsl::Precision::Low && precision != glsl::Precision::Medium) {
    return false;
  }
  const glsl::Type& shape = context.types[context.types.without_arrays(type)];
  return (shape.is_basic() || shape.is_image_like() || shape.is(glsl::TypeKind::Sampler)) &&
         shape.scalar != ScalarType::Bool && bit_width(shape.scalar) == 32;
}

ir::InstructionFlags flags_of(const Context& context, ExprId id) {
  const glsl::Expr& expr = context.shader[id];
  ir::InstructionFlags flags;
  if (is_relaxed(context, expr.type, expr.precision)) {
    flags.add(ir::Flag::RelaxedPrecision);
  }
  if (expr.flags.has(glsl::ExprFlag::NonUniform)) {
    flags.add(ir::Flag::NonUniform);
  }
  if (expr.flags.has(glsl::ExprFlag::Precise)) {
    const glsl::Type& type = context.types[expr.type];
    const bool computes = expr.kind != glsl::ExprKind::Construct &&
                          expr.kind != glsl::ExprKind::Convert &&
                          expr.kind != glsl::ExprKind::Select && expr.kind != glsl::ExprKind::Call;
    if (computes && (type.is_basic() || type.is_cooperative()) && is_float(type.scalar)) {
      flags.add(ir::Flag::NoContraction);
    }
  }
  return flags;
}

}  // namespace gliss::lower
