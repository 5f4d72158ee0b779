#include "glsl/check/expressions/numeric_constructors.h"

#include "base/small_vector.h"
#include "glsl/check/declarations/cooperative_types.h"
#include "glsl/check/expressions/conversions.h"
#include "glsl/check/expressions/digits.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/expressions/operand_types.h"

namespace gliss::glsl {
namespace {

using Lanes = SmallVector<eval::Lane, 16>;

uint32_t component_count(const Type& type) { return type.columns * type.length.value; }

bool has_components(const Type& type) {
  return type.is_basic() || type.is(TypeKind::CooperativeVector);
}

bool check_component_count(Context& context, TypeId type, Span span,
                           std::span<const ExprId> arguments) {
  const Type& target = context.types[type];
  const uint32_t needed = component_count(target);
  uint64_t given = 0;
  bool specializable = static_cast<bool>(target.length.specialized);
  for (const ExprId argument : arguments) {
    const Type& source = context.shader.type_of(argument);
    // GLSL 4.60 section 5.4.2: components come from scalars, vectors and matrices.
    if (!has_components(source)) {
      context.error(context.span(argument), "invalid-constructor-argument"_diag,
                    "cannot construct '{}' from '{}'", context.type_name(type),
                    context.type_name(argument));
      return false;
    }
    if (target.is(TypeKind::Matrix) && source.is(TypeKind::Matrix)) {
      // The same section: it fills the result by position, and the identity fills the rest.
      if (arguments.size() > 1) {
        context.error(context.span(argument), "matrix-argument-not-alone"_diag,
                      "a matrix must be the only argument of a matrix constructor");
        return false;
      }
      return context.require(since(120, 100), span, "constructing a matrix from a matrix");
    }
    const bool is_whole = arguments.size() == 1 && source.length == target.length;
    // Where the later components go would depend on the specialisation.
    if (source.length.specialized && !is_whole &&
        (target.length.specialized || argument != arguments.back())) {
      context.error(context.span(argument), "specialized-size-constructed"_diag,
                    "cannot construct '{}' from '{}', whose length specialization can change",
                    context.type_name(type), context.type_name(argument));
      return false;
    }
    specializable = specializable || source.length.specialized;
    // The same section: the last argument may be used in part, but none may be left unused.
    if (given >= needed && !specializable) {
      context.error(context.span(argument), "too-many-components"_diag,
                    "too many arguments to construct '{}'", context.type_name(type));
      return false;
    }
    given += component_count(source);
  }
  const bool splats =
      arguments.size() == 1 && context.shader.type_of(arguments[0]).is(TypeKind::Scalar);
  // The same section: only a lone scalar stands for several components.
  if (given < needed && !splats && !specializable) {
    context.error(span, "too-few-components"_diag,
                  "'{}' needs {} components, but the arguments have {}", context.type_name(type),
                  needed, given);
    return false;
  }
  return true;
}

// A matrix from a scalar or from another matrix starts as a diagonal.
Lanes matrix_lanes(const Type& target, const Type& source, ScalarType scalar, const Lanes& given) {
  const uint32_t rows = target.length.value;
  const eval::Lane diagonal = source.is(TypeKind::Scalar) ? given[0] : eval::from_double(scalar, 1);
  Lanes lanes;
  for (uint32_t column = 0; column < target.columns; ++column) {
    for (uint32_t row = 0; row < rows; ++row) {
      if (column < source.columns && row < source.length.value) {
        lanes.push_back(given[column * source.length.value + row]);
      } else {
        lanes.push_back(row == column ? diagonal : 0);
      }
    }
  }
  return lanes;
}

void fold_constructor(Context& context, ExprId expr) {
  const Shader& shader = context.shader;
  const std::span<const ExprId> arguments = shader.operands(expr);
  const Type& target = shader.type_of(expr);
  if (constness_of(context, arguments) == Constness::Runtime) {
    return;
  }
  Lanes lanes;
  for (const ExprId argument : arguments) {
    const ScalarType scalar = shader.type_of(argument).scalar;
    if (scalar != target.scalar && shader[argument].constness != Constness::Folded) {
      return;
    }
    lanes.append(converted_lanes(context, argument, target.scalar));
  }
  const Type& first = shader.type_of(arguments[0]);

  if (target.has(Trait::Unfoldable) || !have_values(context, arguments)) {
    if (first.is_basic() && !first.has(Trait::Unfoldable)) {
      context.shader[expr].constness = Constness::Specialized;
    }
    return;
  }
  set_value(context, expr, arrange_components(shader, shader[expr], target.scalar, lanes));
}

bool check_cooperative_matrix(Context& context, TypeId type, Span span,
                              std::span<const ExprId> arguments) {
  const Type& target = context.types[type];
  const Type& source = context.shader.type_of(arguments[0]);
  if (arguments.size() == 1 && source.kind == target.kind) {
    return check_matrix_conversion(context, context.shader[arguments[0]].type, type, span);
  }
  if (arguments.size() == 1 && source.is(TypeKind::Scalar)) {
    return true;
  }
  // GL_KHR_cooperative_matrix: no invocation knows which components it holds.
  context.error(span, "invalid-constructor-argument"_diag,
                "'{}' is made from one scalar or one cooperative matrix", context.type_name(type));
  return false;
}

}  // namespace

// GLSL 4.60 section 5.4.2: a lone scalar fills a vector, and components left over are dropped.
Lanes arrange_components(const Shader& shader, const Expr& constructor, ScalarType scalar,
                         Lanes components) {
  const std::span<const ExprId> arguments = shader.expr_lists[constructor.operands];
  const Type& target = shader.types[constructor.type];
  const Type& first = shader.type_of(arguments[0]);
  if (target.is(TypeKind::Matrix) && arguments.size() == 1 && !first.is(TypeKind::Vector)) {
    return matrix_lanes(target, first, scalar, components);
  }
  components.resize(target.lane_count, components[0]);
  return components;
}

ExprId make_numeric_constructor(Context& context, TypeId type, Span span,
                                std::span<const ExprId> arguments) {
  const Type target = context.types[type];
  if (!(has_components(target) ? check_component_count(context, type, span, arguments)
                               : check_cooperative_matrix(context, type, span, arguments))) {
    return {};
  }
  SmallVector<ExprId> converted;
  for (const ExprId argument : arguments) {
    if (!check_component_conversion(context, argument, target.scalar)) {
      return {};
    }
    converted.push_back(context.shader.type_of(argument).is_scalar_or_vector()
                            ? convert_scalars(context, argument, target.scalar)
                            : argument);
  }
  const bool only_converts = converted.size() == 1 && context.shader[converted[0]].type == type;
  if (only_converts && converted[0] != arguments[0]) {
    context.shader[converted[0]].span = span;
    return converted[0];
  }
  if (!only_converts &&
      !check_arithmetic_type(context, type, span, "assembling",
                             arguments.size() == 1 ? Strictness::Pedantic : Strictness::Error)) {
    return {};
  }
  const ExprId result =
      make_expr(context, {.kind = ExprKind::Construct, .type = type, .span = span}, converted);
  fold_constructor(context, result);
  return result;
}

}  // namespace gliss::glsl
