// GL_QCOM_cooperative_matrix_conversion: between arrays, and between an array in each invocation
// and a cooperative matrix.

#include "glsl/check/builtins/cooperative/rules.h"
#include "glsl/check/declarations/cooperative_types.h"

namespace gliss::glsl::cooperative {
namespace {

using enum ScalarType;

constexpr Scalars kArrayScalars = {Int, Uint, Float, Float16};
constexpr Scalars kFactorScalars = {Float, Float16, Int8, Uint8};
// Of a row of A, or a column of B.
constexpr uint32_t kFactorLineBits = 256;

Extent bits_of(ScalarType scalar, Extent count) {
  return {count.value * bit_width(scalar), count.specialized};
}

Extent bits_of(const Type& array) { return bits_of(array.scalar, array.length); }

bool check_array(Context& context, const BuiltinCall& call, size_t index, Scalars scalars,
                 std::string_view need) {
  const Type& array = context.types[type_of(context, call, index)];
  return demand(context, call, index, !array.is_unsized_array(), "conversion-array-type"_diag,
                "an array with a size") &&
         demand(context, call, index,
                context.types[array.element].is(TypeKind::Scalar) && scalars.has(array.scalar),
                "conversion-array-type"_diag, need);
}

bool check_plain_array(Context& context, const BuiltinCall& call, size_t index) {
  return check_array(context, call, index, kArrayScalars,
                     "an array of 'int', 'uint', 'float' or 'float16_t'");
}

}  // namespace

bool check_array_bitcast(Context& context, const BuiltinCall& call) {
  const Type& source = context.types[type_of(context, call, 0)];
  const Type& result = context.types[type_of(context, call, 1)];
  return check_plain_array(context, call, 0) && check_plain_array(context, call, 1) &&
         demand(context, call, 1, !surely_differ(bits_of(source), bits_of(result)),
                "array-bitcast-size"_diag, "arrays of the same size in bytes");
}

bool check_subarray(Context& context, const BuiltinCall& call) {
  const Type& source = context.types[type_of(context, call, 0)];
  return check_plain_array(context, call, 0) &&
         check_array(context, call, 2, source.scalar, "arrays of one element type");
}

// Each invocation of the subgroup supplies or gets one row, or one column of a B, as an array.
bool check_matrix_line(Context& context, const BuiltinCall& call, size_t matrix, size_t array) {
  using MatrixUse = spirv::CooperativeMatrixUse;
  const MatrixShape shape = matrix_shape(context.types, type_of(context, call, matrix));
  const bool is_accumulator = shape.may_have_use(MatrixUse::MatrixAccumulatorKHR);
  const Extent line_bits =
      bits_of(shape.scalar, shape.may_have_use(MatrixUse::MatrixBKHR) ? shape.rows : shape.columns);
  const Extent subgroup = {static_cast<uint32_t>(spirv::Scope::Subgroup)};
  const Extent array_bits = bits_of(context.types[type_of(context, call, array)]);
  return demand(context, call, matrix, !surely_differ(shape.scope, subgroup),
                "matrix-line-mismatch"_diag, "a matrix of 'gl_ScopeSubgroup'") &&
         demand(context, call, matrix,
                (is_accumulator ? kArrayScalars : kFactorScalars).has(shape.scalar),
                "matrix-line-mismatch"_diag, "a matrix of another component type, for this use") &&
         demand(context, call, matrix,
                is_accumulator || !surely_differ(line_bits, {kFactorLineBits}),
                "matrix-line-mismatch"_diag,
                "32 bytes in each row of an A and in each column of a B") &&
         check_array(context, call, array, {shape.scalar, Uint},
                     "an array of 'uint' or of the matrix's components") &&
         demand(context, call, array, !surely_differ(array_bits, line_bits),
                "matrix-line-mismatch"_diag,
                "an array as large as a row of the matrix, or a column of a B");
}

}  // namespace gliss::glsl::cooperative
