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

// Whether the type is a cooperative matrix of a `spirv_type`, which converts to and from nothing.
inline bool has_spirv_components(const Types& types, TypeId type) {
  return types[type].is_cooperative_matrix() && types[types[type].element].is(TypeKind::Spirv);
}

// The constructor of such a matrix, which takes one component or a matrix of its own type.
ExprId make_spirv_matrix(Context& context, TypeId type, Span span,
                         std::span<const ExprId> arguments);

// Reports unless a constructor can convert the components of `argument` to `to`. Only the floats
// without arithmetic have conversions that are missing.
bool check_component_conversion(Context& context, ExprId argument, ScalarType to);

}  // namespace gliss::glsl
