// The shapes of cooperative matrices, and the conversions that the machine-learning types allow.
#pragma once

#include <optional>

#include "glsl/check/context.h"

namespace gliss::glsl {

struct MatrixShape {
  ScalarType scalar = ScalarType::Float;
  Extent scope;
  Extent rows;
  Extent columns;
  // Null for GL_NV_cooperative_matrix, whose matrices serve any use.
  std::optional<Extent> use;

  // True if specialisation decides.
  bool may_have_use(spirv::CooperativeMatrixUse wanted) const {
    return !use || use->specialized || use->value == static_cast<uint32_t>(wanted);
  }
};

MatrixShape matrix_shape(const Types& types, TypeId matrix);

// Whether two extents differ however the shader is specialised.
constexpr bool surely_differ(Extent left, Extent right) {
  return !left.specialized && !right.specialized && left.value != right.value;
}

// Reports unless a constructor can make one cooperative matrix type from the other.
bool check_matrix_conversion(Context& context, TypeId from, TypeId to, Span span);

// Reports unless a constructor can convert the components of `argument` to `to`. Only the floats
// without arithmetic have conversions that are missing.
bool check_component_conversion(Context& context, ExprId argument, ScalarType to);

}  // namespace gliss::glsl
