// Makes composite values and takes them apart. Each also works inside a specialised expression.
#pragma once

#include <cstdint>

#include "lower/context.h"

namespace gliss::lower {

constexpr bool is_cooperative_matrix(Op type) {
  return type == Op::TypeCooperativeMatrixKHR || type == Op::TypeCooperativeMatrixNV;
}

// A vector or cooperative SPIR-V type with `scalar` in every component. A value that already has
// that type is returned as it is.
Value splat(Context& context, Value scalar, Value type);

// The SPIR-V type with the shape of `type` over another scalar.
Value with_scalar(Context& context, Value type, ScalarType scalar);

// OpCompositeConstruct, or a constant if every part is one.
Value compose(Context& context, Value type, ir::Operands parts);

// OpCompositeExtract, or the part itself if `composite` is a constant.
Value extract(Context& context, Value composite, uint32_t index);

// OpSelect on scalars or vectors, with a scalar condition widened where the version needs that.
Value select(Context& context, Value condition, Value if_true, Value if_false);

}  // namespace gliss::lower
