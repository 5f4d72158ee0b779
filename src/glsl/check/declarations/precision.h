// Precision qualifiers and their defaults (ESSL 3.20 section 4.7).
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// True for 32-bit numbers and opaque types, and arrays of them.
inline bool takes_precision(const Types& types, TypeId type) {
  const Type& element = types[types.without_arrays(type)];
  if (element.is_basic() || element.is_cooperative()) {
    return element.scalar == ScalarType::Float || element.scalar == ScalarType::Int ||
           element.scalar == ScalarType::Uint;
  }
  return element.is_image_like() || element.is(TypeKind::Sampler) ||
         element.is(TypeKind::AtomicCounter);
}

// A `precision` statement.
void set_default_precision(Context& context, Precision precision, TypeId type, Span type_span);

// The precision of a declaration: the written one, or else the default.
Precision resolve_precision(Context& context, Precision written, TypeId type, Span span);

}  // namespace gliss::glsl
