// The products of GL_NV_cooperative_vector.

#include <optional>

#include "glsl/check/builtins/cooperative/rules.h"
#include "glsl/check/expressions/make_expr.h"

namespace gliss::glsl::cooperative {
namespace {

bool may_have_length(const Context& context, const BuiltinCall& call, size_t vector,
                     size_t length) {
  const Extent components = context.types[type_of(context, call, vector)].length;
  const std::optional<int64_t> wanted = integer_value(context, call.arguments[length]);
  return !wanted || components.specialized || components.value == *wanted;
}

// Whether the input's interpretation is known to take one value from each component.
bool is_unpacked(const Context& context, ExprId interpretation) {
  using spirv::ComponentType;
  const std::optional<int64_t> value = integer_value(context, interpretation);
  return value && *value != static_cast<int64_t>(ComponentType::SignedInt8PackedNV) &&
         *value != static_cast<int64_t>(ComponentType::UnsignedInt8PackedNV);
}

}  // namespace

// An M by K matrix in a buffer takes K values, and gives M.
bool check_vector_product(Context& context, const BuiltinCall& call) {
  using enum ScalarType;
  constexpr Scalars kResultScalars = {Float16, Float, Int, Uint};
  // M, K, the layout, `transpose` and the stride come last.
  const size_t m = call.arguments.size() - 5;
  for (size_t index = 0; index < m; ++index) {
    if (call.role(context, index) == Role::Source &&
        !(check_array_of_numbers(context, call, index) && check_in_buffer(context, call, index))) {
      return false;
    }
  }
  return demand(context, call, 0,
                kResultScalars.has(context.types[type_of(context, call, 0)].scalar),
                "vector-product-types"_diag, "a result of 'float16_t', 'float', 'int' or 'uint'") &&
         demand(context, call, 0, may_have_length(context, call, 0, m), "vector-product-types"_diag,
                "a result of M components") &&
         demand(
             context, call, 1,
             !is_unpacked(context, call.arguments[2]) || may_have_length(context, call, 1, m + 1),
             "vector-product-types"_diag, "an input of K components");
}

bool check_outer_product(Context& context, const BuiltinCall& call) {
  return demand(context, call, 1,
                context.types[type_of(context, call, 0)].scalar ==
                    context.types[type_of(context, call, 1)].scalar,
                "vector-product-types"_diag, "vectors of one component type") &&
         check_array_of_numbers(context, call, 2) && check_in_buffer(context, call, 2);
}

}  // namespace gliss::glsl::cooperative
