// Implicit conversions (GLSL 4.60 section 4.1.10 and the extensions that add scalar types).
#pragma once

#include <cstdint>
#include <optional>

#include "glsl/check/context.h"

namespace gliss::glsl {

// From best to worst, as overload resolution ranks them.
enum class ConversionRank : uint8_t { Exact, Promotion, Conversion, ToDouble, Impossible };

ConversionRank rank_conversion(const Context& context, ScalarType from, ScalarType to);
ConversionRank rank_conversion(Context& context, TypeId from, TypeId to);

// The type to which an operator converts operands of these two types.
std::optional<ScalarType> common_scalar(const Context& context, ScalarType left, ScalarType right);

// Converts, whether or not the language would do so implicitly, and folds.
ExprId convert_scalars(Context& context, ExprId expr, ScalarType to);

// `expr` as a `to`; null, with nothing reported, if it does not convert implicitly.
ExprId try_convert(Context& context, ExprId expr, TypeId to);

// Under an error about a failed conversion, suggests a constructor where one would do, or says why
// two types that read alike differ.
void note_explicit_conversion(const Context& context, TypeId from, TypeId to, Report& report);

}  // namespace gliss::glsl
