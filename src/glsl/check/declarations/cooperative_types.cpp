#include "glsl/check/declarations/cooperative_types.h"

#include <span>
#include <string_view>

#include "glsl/check/expressions/make_expr.h"

namespace gliss::glsl {
namespace {

using MatrixUse = spirv::CooperativeMatrixUse;

constexpr Availability kIntoAccumulator = only(Ext::EXT_cooperative_matrix_maintenance1);
constexpr Availability kFromAccumulator = kIntoAccumulator | Ext::NV_cooperative_matrix2;

}  // namespace

MatrixShape matrix_shape(const Types& types, TypeId matrix) {
  const Type& type = types[matrix];
  const std::span<const Extent> parameters = types[type.parameters];
  return {.scalar = type.scalar,
          .scope = parameters[0],
          .rows = parameters[1],
          .columns = parameters[2],
          .use = parameters.size() > 3 ? std::optional(parameters[3]) : std::nullopt};
}

bool check_matrix_conversion(Context& context, TypeId from, TypeId to, Span span) {
  if (has_spirv_components(context.types, from)) {
    // GL_EXT_spirv_intrinsics: only a `spirv_instruction` knows how to convert such a type.
    context.error(span, "spirv-matrix-conversion"_diag, "cannot convert '{}' to '{}'",
                  context.type_name(from), context.type_name(to));
    return false;
  }
  const MatrixShape source = matrix_shape(context.types, from);
  const MatrixShape target = matrix_shape(context.types, to);
  if (surely_differ(source.scope, target.scope) || surely_differ(source.rows, target.rows) ||
      surely_differ(source.columns, target.columns)) {
    // GL_KHR_cooperative_matrix: a constructor converts each component where it is.
    context.error(span, "cooperative-matrix-shapes-differ"_diag,
                  "cannot convert '{}' to '{}': their scopes or sizes differ",
                  context.type_name(from), context.type_name(to));
    return false;
  }
  if (source.use == target.use) {
    return true;
  }
  // GL_NV_cooperative_matrix2 and GL_EXT_cooperative_matrix_maintenance1 add the changes of use,
  // each to or from an accumulator.
  if (source.may_have_use(MatrixUse::MatrixAccumulatorKHR)) {
    return context.require(kFromAccumulator, span, "converting an accumulator to another use");
  }
  if (target.may_have_use(MatrixUse::MatrixAccumulatorKHR)) {
    return context.require(kIntoAccumulator, span, "converting a factor to an accumulator");
  }
  context.error(span, "cooperative-matrix-uses-differ"_diag,
                "cannot convert between 'gl_MatrixUseA' and 'gl_MatrixUseB'");
  return false;
}

ExprId make_spirv_matrix(Context& context, TypeId type, Span span,
                         std::span<const ExprId> arguments) {
  const TypeId given = arguments.size() == 1 ? context.shader[arguments[0]].type : TypeId{};
  if (given != type && given != context.types[type].element) {
    // GL_EXT_spirv_intrinsics: only a `spirv_instruction` knows how to convert such a type.
    return context.fail(span, "spirv-matrix-conversion"_diag,
                        "'{}' can be made only from one value of its component type",
                        context.type_name(type));
  }
  return make_expr(context, {.kind = ExprKind::Construct, .type = type, .span = span}, arguments);
}

bool check_component_conversion(Context& context, ExprId argument, ScalarType to) {
  const ScalarType from = context.shader.type_of(argument).scalar;
  if (from == to || (!is_storage_float(from) && !is_storage_float(to))) {
    return true;
  }
  const bool is_folded = context.shader[argument].constness == Constness::Folded;
  std::string_view reason;
  if ((from == ScalarType::Bool || to == ScalarType::Bool) && !is_folded) {
    reason = "this kind of float has no conversion to or from 'bool'";
  } else if (is_microscaling_float(to) && !is_folded) {
    reason = "only a constant converts to a microscaling type";
  } else if (is_microscaling_float(from) && !is_float(to) && !is_folded) {
    reason = "a microscaling type converts only to other floats";
  } else {
    return true;
  }
  // The extension of each such float lists its constructors, which are those that SPIR-V has an
  // instruction for.
  context.error(context.span(argument), "storage-float-conversion"_diag,
                "cannot convert '{}' to '{}': {}", context.type_name(argument),
                context.type_name(context.types.scalar(to)), reason);
  return false;
}

}  // namespace gliss::glsl
