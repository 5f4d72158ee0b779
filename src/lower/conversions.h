// Changes of scalar type. Each also works inside a specialised expression.
#pragma once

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

}  // namespace gliss::lower
