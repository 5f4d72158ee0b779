#include "glsl/check/declarations/type_arguments.h"

#include <algorithm>
#include <array>

#include "base/small_vector.h"
#include "base/static_table.h"
#include "glsl/check/declarations/array_lengths.h"
#include "glsl/check/expressions/conversions.h"
#include "spirv/limits.h"

namespace gliss::glsl {
namespace {

// What stands between the angle brackets of one kind of type.
struct ArgumentList {
  TypeKind kind = TypeKind::Error;
  bool has_component = false;
  // The integers that follow the component type, if there is one.
  uint8_t fewest_values = 1;
  uint8_t most_values = 1;
  // The least that each can be. Counts start at 1, and enumerants and indices at 0.
  std::array<uint8_t, 7> lowest = {1};
  InlineText<63> usage;
};

constexpr ArgumentList kArgumentLists[] = {
    {.kind = TypeKind::Vector, .has_component = true, .usage = "<type, components>"},
    {.kind = TypeKind::CooperativeVector, .has_component = true, .usage = "<type, components>"},
    {.kind = TypeKind::CooperativeMatrix,
     .has_component = true,
     .fewest_values = 4,
     .most_values = 4,
     .lowest = {0, 1, 1, 0},
     .usage = "<type, scope, rows, columns, use>"},
    {.kind = TypeKind::CooperativeMatrixNV,
     .fewest_values = 4,
     .most_values = 4,
     .lowest = {1, 0, 1, 1},
     .usage = "<bits, scope, rows, columns>"},
    {.kind = TypeKind::Tensor, .has_component = true, .usage = "<type, rank>"},
    {.kind = TypeKind::TensorLayout, .most_values = 2, .usage = "<dimensions, clamp mode>"},
    {.kind = TypeKind::TensorView,
     .most_values = 7,
     .usage = "<dimensions, has dimensions, permutation...>"},
};

constexpr uint32_t kMaxTensorDimensions = 5;

using Extents = SmallVector<Extent>;

bool check_matrix_scope(Context& context, Extent extent, Span span) {
  const auto scope = static_cast<spirv::Scope>(extent.value);
  if (extent.specialized || scope == spirv::Scope::Subgroup || scope == spirv::Scope::Workgroup) {
    return true;
  }
  // GL_KHR_cooperative_matrix and GL_NV_cooperative_matrix2: the invocations that hold one matrix
  // are a subgroup or a workgroup.
  context.error(
      span, "cooperative-matrix-scope"_diag,
      "the scope of a cooperative matrix must be 'gl_ScopeSubgroup' or 'gl_ScopeWorkgroup'");
  return false;
}

TypeId make_matrix_nv(Context& context, ScalarType family, const Extents& values, Span span) {
  const uint32_t bits = values[0].value;
  const bool exists = is_float(family) ? bits == 16 || bits == 32 || bits == 64
                                       : bits == 8 || bits == 16 || bits == 32;
  if (!exists || values[0].specialized) {
    // GL_NV_cooperative_matrix and GL_NV_integer_cooperative_matrix: the width picks a scalar type,
    // which specialisation cannot change.
    context.error(span, "cooperative-matrix-bits"_diag,
                  "a cooperative matrix of this kind cannot have components of {} bits", bits);
    return {};
  }
  const ScalarType real =
      bits == 16 ? ScalarType::Float16 : (bits == 32 ? ScalarType::Float : ScalarType::Double);
  return context.types.parameterized(
      TypeKind::CooperativeMatrixNV,
      is_float(family) ? real : integer_type(bits, is_signed_integer(family)),
      std::span<const Extent>(values).subspan(1));
}

bool may_be_permutation(std::span<const Extent> order) {
  return std::all_of(order.begin(), order.end(), [&](Extent dimension) {
    return dimension.specialized ||
           (dimension.value < order.size() && std::ranges::count(order, dimension) == 1);
  });
}

bool suits_as_component(TypeKind kind, const Type& component) {
  if (!component.is_basic()) {
    return false;
  }
  if (component.scalar == ScalarType::Bool) {
    return kind == TypeKind::Vector || kind == TypeKind::Tensor;
  }
  return kind == TypeKind::Vector || !is_microscaling_float(component.scalar);
}

TypeId make_tensor_descriptor(Context& context, TypeKind kind, Extents values, Span span) {
  const uint32_t dimensions = values[0].value;
  const size_t count = kind == TypeKind::TensorView ? 2 + size_t{dimensions} : 2;
  if (dimensions > kMaxTensorDimensions) {
    // GL_NV_cooperative_matrix2: layouts and views have from 1 to 5 dimensions.
    context.error(span, "tensor-dimensions"_diag, "a tensor has at most {} dimensions",
                  kMaxTensorDimensions);
    return {};
  }
  if (values.size() > count) {
    // GL_NV_cooperative_matrix2: the values that follow reorder the dimensions.
    context.error(span, "tensor-view-permutation"_diag,
                  "a view of {0} dimensions has a permutation of {0} values", dimensions);
    return {};
  }
  // What is left out is 0, but for the permutation, which leaves each dimension where it is.
  while (values.size() < count) {
    values.push_back({values.size() < 2 ? 0 : static_cast<uint32_t>(values.size() - 2)});
  }
  if (kind == TypeKind::TensorView && !may_be_permutation(std::span(values).subspan(2))) {
    context.error(span, "tensor-view-permutation"_diag,
                  "a view must list each of its dimensions once, counting from 0");
    return {};
  }
  const bool is_clamp_mode =
      values[1].value <= static_cast<uint32_t>(spirv::TensorClampMode::RepeatMirrored);
  if (kind == TypeKind::TensorLayout && !is_clamp_mode && !values[1].specialized) {
    // GL_NV_cooperative_matrix2: the value goes into the type as SPIR-V's enumerant.
    context.error(span, "tensor-clamp-mode"_diag, "{} is not a 'gl_CooperativeMatrixClampMode'",
                  values[1].value);
    return {};
  }
  return context.types.parameterized(kind, ScalarType::Float, values);
}

}  // namespace

TypeId make_parameterized_type(Context& context, const TypeKeyword& keyword,
                               const TypeArguments& arguments) {
  const ArgumentList& expected =
      *std::ranges::find(kArgumentLists, keyword.kind, &ArgumentList::kind);
  if (expected.has_component != arguments.component.has_value() ||
      arguments.values.size() < expected.fewest_values ||
      arguments.values.size() > expected.most_values) {
    // Each type's extension gives its arguments.
    context.error(arguments.span, "type-arguments"_diag, "this type takes the arguments '{}'",
                  expected.usage.view());
    return {};
  }
  Extents values;
  for (ExprId value : arguments.values) {
    if (keyword.kind == TypeKind::TensorView && values.size() == 1 && value) {
      if (context.shader[value].type != context.types.scalar(ScalarType::Bool)) {
        context.error(context.span(value), "type-arguments"_diag,
                      "whether a view has dimensions must be a 'bool'");
        return {};
      }
      value = convert_scalars(context, value, ScalarType::Uint);
    }
    const std::optional<Extent> extent =
        make_extent(context, value, expected.lowest[values.size()], "this argument");
    if (!extent) {
      return {};
    }
    values.push_back(*extent);
  }
  const bool is_matrix_nv = keyword.kind == TypeKind::CooperativeMatrixNV;
  if ((is_matrix_nv || keyword.kind == TypeKind::CooperativeMatrix) &&
      !check_matrix_scope(context, values[is_matrix_nv ? 1 : 0], arguments.span)) {
    return {};
  }
  if (is_matrix_nv) {
    return make_matrix_nv(context, keyword.scalar, values, arguments.span);
  }
  if (!arguments.component) {
    return make_tensor_descriptor(context, keyword.kind, values, arguments.span);
  }
  const Type component = context.types[context.types.without_arrays(*arguments.component)];
  const bool is_array = context.types[*arguments.component].is(TypeKind::Array);
  // As glslc, for a component that only GL_EXT_spirv_intrinsics can spell.
  if (keyword.kind == TypeKind::CooperativeMatrix && component.is(TypeKind::Spirv) && !is_array) {
    return context.types.matrix_of_spirv_type(*arguments.component, values);
  }
  if (!suits_as_component(keyword.kind, component)) {
    if (*arguments.component) {
      // Components are numbers. GL_EXT_long_vector and GL_ARM_tensors also take `bool`.
      context.error(arguments.span, "component-type"_diag, "'{}' cannot be the component type here",
                    context.type_name(*arguments.component));
    }
    return {};
  }
  // Each extension wants a scalar. glslc takes the scalar type of a vector, matrix or array, which
  // is hardly what the author meant, so this warns by default.
  if (!component.is(TypeKind::Scalar) || is_array) {
    context.diagnostics.warning(arguments.span, "component-not-scalar"_diag,
                                "a component is a scalar, so '{}' stands for '{}' here",
                                context.type_name(*arguments.component),
                                context.type_name(context.types.scalar(component.scalar)));
  }
  const bool is_vector =
      keyword.kind == TypeKind::Vector || keyword.kind == TypeKind::CooperativeVector;
  if (is_vector && values[0].value > spirv::kMaxConstituents) {
    // SPIR-V lists a value's components in one instruction, whose length is a 16-bit number.
    context.error(arguments.span, "vector-too-long"_diag, "a vector can have at most {} components",
                  spirv::kMaxConstituents);
    return {};
  }
  switch (keyword.kind) {
    case TypeKind::Vector:
      return context.types.long_vector(component.scalar, values[0]);
    case TypeKind::CooperativeVector:
      return context.types.cooperative_vector(component.scalar, values[0]);
    default:
      return context.types.parameterized(keyword.kind, component.scalar, values);
  }
}

}  // namespace gliss::glsl
