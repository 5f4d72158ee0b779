// Changes of scalar type and of shape. Each also works inside a specialised expression.
#pragma once

#include <cstdint>

#include "lower/context.h"

namespace gliss::lower {

// `value` is a scalar, vector, matrix or cooperative type. The result has its shape, over `to`, and
// is converted as by a constructor.
Value convert_scalars(Context& context, Value value, ScalarType to);

// The same with the result type given, which for a cooperative matrix may have another use.
Value convert_scalars(Context& context, Value value, ScalarType to, Value result_type);

// The one instruction that converts numbers. Between integers of one width it is that which changes
// the use of a cooperative matrix.
Op conversion_opcode(ScalarType from, ScalarType to);

// An integer as an operand of an access chain, which takes every index as signed.
Value as_index(Context& context, Value integer);

// The 32-bit type through which a type without arithmetic is converted; any other type itself.
ScalarType arithmetic_type(const Context& context, ScalarType scalar);

// The scalar type of a value.
ScalarType scalar_of(const Context& context, Value value);

// What an ExprKind::Convert does.
Value convert(Context& context, Value value, TypeId from, TypeId to);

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
