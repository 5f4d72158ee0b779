// Where each scalar type exists.
#pragma once

#include "base/scalar_type.h"
#include "glsl/availability/availability.h"

namespace gliss::glsl {

// Where the type can be named. The storage extensions give names without arithmetic.
const Availability& naming_availability(ScalarType scalar);

// Where it can be used outside blocks, in operators and in implicit conversions.
const Availability& arithmetic_availability(ScalarType scalar);

}  // namespace gliss::glsl
