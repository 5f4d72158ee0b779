// Products, reductions, transpositions and element-wise functions of cooperative matrices.

#include "glsl/check/builtins/cooperative/rules.h"
#include "glsl/check/declarations/cooperative_types.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/expressions/operand_types.h"

namespace gliss::glsl::cooperative {
namespace {

using Reduce = spirv::CooperativeMatrixReduce;
using MatrixUse = spirv::CooperativeMatrixUse;

MatrixShape shape_of(const Context& context, const BuiltinCall& call, size_t index) {
  return matrix_shape(context.types, type_of(context, call, index));
}

bool check_accumulator(Context& context, const BuiltinCall& call, size_t index) {
  return demand(context, call, index,
                shape_of(context, call, index).may_have_use(MatrixUse::MatrixAccumulatorKHR),
                "matrix-use-mismatch"_diag, "a matrix of 'gl_MatrixUseAccumulator' here");
}

bool check_same_scope(Context& context, const BuiltinCall& call, size_t index) {
  return demand(
      context, call, index,
      !surely_differ(shape_of(context, call, index).scope, shape_of(context, call, 0).scope),
      "matrix-scope-mismatch"_diag, "matrices of one scope");
}

bool check_same_components(Context& context, const BuiltinCall& call) {
  return demand(context, call, 0,
                shape_of(context, call, 0).scalar == shape_of(context, call, 1).scalar,
                "matrix-type-mismatch"_diag, "matrices of one component type");
}

// SPV_ARM_cooperative_matrix_layouts: a block has 4 rows of 16 bytes, and `stride` blocks that
// lie side by side, or one above the other, are interleaved.
bool check_whole_blocks(Context& context, const BuiltinCall& call, bool by_rows, uint32_t stride) {
  constexpr uint32_t kBlockRows = 4;
  constexpr uint32_t kRowBits = 128;
  const MatrixShape matrix = shape_of(context, call, 0);
  const uint32_t rows = kBlockRows * (by_rows ? 1 : stride);
  const uint32_t columns = kRowBits / bit_width(matrix.scalar) * (by_rows ? stride : 1);
  const auto is_multiple = [](Extent size, uint32_t block) {
    return size.specialized || size.value % block == 0;
  };
  return demand(
      context, call, 0, is_multiple(matrix.rows, rows) && is_multiple(matrix.columns, columns),
      "matrix-layout-invalid"_diag, format("a matrix of whole blocks of {} by {}", rows, columns));
}

// GL_KHR_cooperative_matrix names only the bit for saturation. glslc hands on any constant, so a
// shader can also set SPV_KHR_cooperative_matrix's four bits for signed components.
bool check_product_operands(Context& context, const BuiltinCall& call) {
  using enum spirv::CooperativeMatrixOperands;
  constexpr auto kKnown = static_cast<int64_t>(
      MatrixASignedComponentsKHR | MatrixBSignedComponentsKHR | MatrixCSignedComponentsKHR |
      MatrixResultSignedComponentsKHR | SaturatingAccumulationKHR);
  const int64_t operands =
      call.arguments.size() > 3 ? integer_value(context, call.arguments[3]).value_or(0) : 0;
  if (operands == 0 || operands == static_cast<int64_t>(SaturatingAccumulationKHR)) {
    return true;
  }
  return context.tolerate((operands & ~kKnown) == 0 ? kAsGlslc : RuleSet{},
                          context.span(call.arguments[3]), "matrix-operands-unknown"_diag,
                          "'{}' needs 0 or 'gl_MatrixOperandsSaturatingAccumulation'", call.name());
}

// GL_NV_cooperative_matrix2: the result keeps the dimension that is not reduced.
bool check_reduced_size(Context& context, const BuiltinCall& call) {
  const MatrixShape result = shape_of(context, call, 0);
  const MatrixShape matrix = shape_of(context, call, 1);
  const auto is_half = [](Extent half, Extent whole) {
    return !surely_differ({2 * half.value, half.specialized}, whole);
  };
  const auto mask = static_cast<Reduce>(integer_value(context, call.arguments[2]).value_or(0));
  switch (mask) {
    case Reduce::Row:
      return demand(context, call, 0, !surely_differ(result.rows, matrix.rows),
                    "matrix-reduction-size"_diag, "a result with as many rows as the matrix");
    case Reduce::Column:
      return demand(context, call, 0, !surely_differ(result.columns, matrix.columns),
                    "matrix-reduction-size"_diag, "a result with as many columns as the matrix");
    case Reduce::CooperativeMatrixReduce2x2:
      return demand(context, call, 0,
                    is_half(result.rows, matrix.rows) && is_half(result.columns, matrix.columns),
                    "matrix-reduction-size"_diag,
                    "a result with half the rows and columns of the matrix");
  }
  return demand(context, call, 2, mask == (Reduce::Row | Reduce::Column),
                "matrix-reduction-size"_diag, "one of the 'gl_CooperativeMatrixReduce' constants");
}

}  // namespace

// GL_KHR_cooperative_matrix has two layouts, and GL_ARM_cooperative_matrix_layouts two more.
bool check_memory_layout(Context& context, const BuiltinCall& call) {
  using enum spirv::CooperativeMatrixLayout;
  constexpr size_t kStride = 3;
  constexpr size_t kOrder = 4;
  const auto order = static_cast<spirv::CooperativeMatrixLayout>(
      integer_value(context, call.arguments[kOrder]).value_or(0));
  if (order != RowBlockedInterleavedARM && order != ColumnBlockedInterleavedARM) {
    return demand(context, call, kOrder, order == RowMajorKHR || order == ColumnMajorKHR,
                  "matrix-layout-invalid"_diag,
                  "one of the 'gl_CooperativeMatrixLayout' constants");
  }
  const int64_t stride = integer_value(context, call.arguments[kStride]).value_or(1);
  return demand(context, call, kStride, stride == 1 || stride == 2 || stride == 4,
                "matrix-layout-invalid"_diag, "a stride of 1, 2 or 4 for an interleaved layout") &&
         check_whole_blocks(context, call, order == RowBlockedInterleavedARM,
                            static_cast<uint32_t>(stride));
}

// GL_KHR_cooperative_matrix: A is M by K, B is K by N and C is M by N, each made for its use.
bool check_matrix_product(Context& context, const BuiltinCall& call) {
  const MatrixShape a = shape_of(context, call, 0);
  const MatrixShape b = shape_of(context, call, 1);
  const MatrixShape c = shape_of(context, call, 2);
  return demand(context, call, 0, a.may_have_use(MatrixUse::MatrixAKHR), "matrix-use-mismatch"_diag,
                "a matrix of 'gl_MatrixUseA' here") &&
         demand(context, call, 1, b.may_have_use(MatrixUse::MatrixBKHR), "matrix-use-mismatch"_diag,
                "a matrix of 'gl_MatrixUseB' here") &&
         check_accumulator(context, call, 2) && check_same_scope(context, call, 1) &&
         check_same_scope(context, call, 2) &&
         demand(context, call, 1, !surely_differ(a.columns, b.rows), "matrix-size-mismatch"_diag,
                "B to have as many rows as A has columns") &&
         demand(context, call, 2,
                !surely_differ(c.rows, a.rows) && !surely_differ(c.columns, b.columns),
                "matrix-size-mismatch"_diag, "C to have the rows of A and the columns of B") &&
         check_product_operands(context, call);
}

bool check_reduction(Context& context, BuiltinCall& call) {
  const TypeId component = context.types[type_of(context, call, 1)].element;
  const TypeId parameters[] = {component, component};
  return check_accumulator(context, call, 0) && check_accumulator(context, call, 1) &&
         check_same_scope(context, call, 1) && check_same_components(context, call) &&
         check_reduced_size(context, call) &&
         bind_callback(context, call, 3, {&component, 1}, parameters);
}

// GL_NV_cooperative_matrix2: the callback gets a row, a column and an element, and then the further
// arguments, with a matrix's element in place of the matrix.
bool check_per_element(Context& context, BuiltinCall& call) {
  const TypeId matrix = type_of(context, call, 1);
  const TypeId component = context.types[matrix].element;
  const TypeId coordinate = context.types.scalar(ScalarType::Uint);
  SmallVector<TypeId> parameters = {coordinate, coordinate, component};
  for (size_t index = 3; index < call.arguments.size(); ++index) {
    const TypeId type = type_of(context, call, index);
    const bool is_matrix = context.types[type].is_cooperative_matrix();
    if (!demand(context, call, index, !is_matrix || type == matrix, "matrix-type-mismatch"_diag,
                "matrices of one type") ||
        !check_whole_value(context, type, context.span(call.arguments[index]), "hand on")) {
      return false;
    }
    parameters.push_back(is_matrix ? component : type);
  }
  return demand(context, call, 0, type_of(context, call, 0) == matrix, "matrix-type-mismatch"_diag,
                "matrices of one type") &&
         bind_callback(context, call, 2, {&component, 1}, parameters);
}

// GL_NV_cooperative_matrix2 turns an accumulator into a B. GL_EXT_cooperative_matrix_maintenance1
// also allows an A, and other components.
bool check_transposition(Context& context, const BuiltinCall& call, bool may_convert) {
  const MatrixShape result = shape_of(context, call, 0);
  const MatrixShape matrix = shape_of(context, call, 1);
  const bool is_factor = result.may_have_use(MatrixUse::MatrixBKHR) ||
                         (may_convert && result.may_have_use(MatrixUse::MatrixAKHR));
  return demand(context, call, 0, is_factor, "matrix-use-mismatch"_diag,
                may_convert ? "a result of 'gl_MatrixUseA' or 'gl_MatrixUseB'"
                            : "a result of 'gl_MatrixUseB'") &&
         check_accumulator(context, call, 1) && check_same_scope(context, call, 1) &&
         demand(context, call, 0,
                !surely_differ(result.rows, matrix.columns) &&
                    !surely_differ(result.columns, matrix.rows),
                "matrix-size-mismatch"_diag,
                "a result with the matrix's rows and columns exchanged") &&
         (may_convert ? check_component_conversion(context, call.arguments[1], result.scalar)
                      : check_same_components(context, call));
}

}  // namespace gliss::glsl::cooperative
