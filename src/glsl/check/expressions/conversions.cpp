#include "glsl/check/expressions/conversions.h"

#include <algorithm>

#include "glsl/check/expressions/digits.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/types/scalar_features.h"

namespace gliss::glsl {
namespace {

using enum ScalarType;

constexpr Availability with_explicit_types(Availability availability) {
  return availability | Ext::EXT_shader_implicit_conversions |
         Ext::EXT_shader_explicit_arithmetic_types;
}

constexpr Availability kIntToFloat = with_explicit_types(desktop(120));
constexpr Availability kIntToUint =
    with_explicit_types(desktop(400)) | Ext::ARB_gpu_shader5 | Ext::NV_gpu_shader5;

// Whether the conversion loses no range, as all the specifications' tables require.
bool widens(ScalarType from, ScalarType to) {
  if (from == Bool || to == Bool || from == FloatUE8M0 || is_microscaling_float(to)) {
    return false;
  }
  if (to == FloatE5M2 || to == FloatE4M3) {
    return from == FloatE2M1;
  }
  if (is_float(from)) {
    return is_float(to) && bit_width(to) > bit_width(from);
  }
  if (is_float(to)) {
    return to != BFloat16 && bit_width(to) >= bit_width(from);
  }
  return bit_width(to) > bit_width(from) ||
         (bit_width(to) == bit_width(from) && is_unsigned_integer(to));
}

// Each of GL_EXT_shader_explicit_arithmetic_types' parts brings all of its conversions, even those
// of a type that the shader can otherwise only store.
bool has_explicit_types(const Language& language) {
  constexpr Ext kParts[] = {Ext::EXT_shader_explicit_arithmetic_types_int8,
                            Ext::EXT_shader_explicit_arithmetic_types_int16,
                            Ext::EXT_shader_explicit_arithmetic_types_int32,
                            Ext::EXT_shader_explicit_arithmetic_types_int64,
                            Ext::EXT_shader_explicit_arithmetic_types_float16,
                            Ext::EXT_shader_explicit_arithmetic_types_float32,
                            Ext::EXT_shader_explicit_arithmetic_types_float64};
  return std::any_of(std::begin(kParts), std::end(kParts),
                     [&](Ext part) { return language.is_enabled(part); });
}

bool language_converts(const Context& context, ScalarType from, ScalarType to) {
  if ((from == Int || from == Uint) && (to == Uint || to == Float)) {
    return context.has(to == Float ? kIntToFloat : kIntToUint) ||
           has_explicit_types(context.language);
  }
  if (from == Uint && to == Int64 && context.language.follows(kDriverRules)) {
    return has_explicit_types(context.language);
  }
  // As glslc: `ballotARB(b) & 1u` needs no extension besides the function's.
  if ((from == Int || from == Uint || from == Int64) && (to == Int64 || to == Uint64) &&
      context.language.follows(kAsGlslc)) {
    return true;
  }
  const auto availability_of =
      has_explicit_types(context.language) ? naming_availability : arithmetic_availability;
  return context.has(availability_of(from)) && context.has(availability_of(to));
}

// OpSpecConstantOp has no conversion between integers and floats.
bool can_specialize(ScalarType from, ScalarType to) { return is_float(from) == is_float(to); }

}  // namespace

ConversionRank rank_conversion(const Context& context, ScalarType from, ScalarType to) {
  if (from == to) {
    return ConversionRank::Exact;
  }
  if (!widens(from, to) || !language_converts(context, from, to)) {
    return ConversionRank::Impossible;
  }
  if ((from == Float && to == Double) || (is_float(from) && to == Float) ||
      (is_integer(from) && to == Int)) {
    return ConversionRank::Promotion;
  }
  return to == Double ? ConversionRank::ToDouble : ConversionRank::Conversion;
}

ConversionRank rank_conversion(Context& context, TypeId from, TypeId to) {
  if (from == to) {
    return ConversionRank::Exact;
  }
  const Type& source = context.types[from];
  const Type& target = context.types[to];
  if (!source.is_basic() || source.kind != target.kind || source.columns != target.columns ||
      source.length != target.length) {
    return ConversionRank::Impossible;
  }
  return rank_conversion(context, source.scalar, target.scalar);
}

std::optional<ScalarType> common_scalar(const Context& context, ScalarType left, ScalarType right) {
  if (rank_conversion(context, right, left) != ConversionRank::Impossible) {
    return left;
  }
  if (rank_conversion(context, left, right) != ConversionRank::Impossible) {
    return right;
  }
  return std::nullopt;
}

ExprId convert_scalars(Context& context, ExprId expr, ScalarType to) {
  const Expr source = context.shader[expr];
  const ScalarType from = context.types[source.type].scalar;
  if (from == to || !expr) {
    return expr;
  }
  const ExprId operands[] = {expr};
  const ExprId result = make_expr(context,
                                  {.kind = ExprKind::Convert,
                                   .type = context.types.with_scalar(source.type, to),
                                   .span = source.span},
                                  operands);
  const bool is_matrix = context.types[source.type].is(TypeKind::Matrix);
  if (source.first_lane != 0 &&
      (source.constness == Constness::Folded || (can_specialize(from, to) && !is_matrix))) {
    set_value(context, result, converted_lanes(context, expr, to));
  }
  return result;
}

ExprId try_convert(Context& context, ExprId expr, TypeId to) {
  const ConversionRank rank = rank_conversion(context, context.shader[expr].type, to);
  if (rank == ConversionRank::Exact) {
    return expr;
  }
  if (rank == ConversionRank::Impossible) {
    return {};
  }
  const ExprId converted = convert_scalars(context, expr, context.types[to].scalar);
  // As glslc: a mediump integer has values that a mediump float cannot hold, so its conversion is
  // exact, and leaves the precision of what follows to the other operands.
  if (converted != expr && is_float(context.types[to].scalar) &&
      context.shader[converted].precision != Precision::High) {
    context.shader[converted].precision = Precision::None;
  }
  return converted;
}

void note_explicit_conversion(const Context& context, TypeId from, TypeId to, Report& report) {
  const Type& source = context.types[from];
  const Type& target = context.types[to];
  if (source.is_basic() && source.kind == target.kind && source.length == target.length &&
      source.columns == target.columns) {
    report.note({}, "convert it explicitly with '{}(...)'", context.type_name(to));
  } else if (context.type_name(from) == context.type_name(to)) {
    report.note({}, "{}",
                context.types[context.types.without_arrays(to)].is(TypeKind::Struct)
                    ? "these are two types of one name"
                    : "a size that specialization can change must be written the same way in both");
  }
}

}  // namespace gliss::glsl
