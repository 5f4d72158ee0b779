// Makes the node for a call of a built-in function.

#include <algorithm>

#include "glsl/check/builtins/builtin_calls.h"
#include "glsl/check/builtins/rules.h"
#include "glsl/check/declarations/precision.h"
#include "glsl/check/deferred_errors.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/expressions/operations.h"
#include "glsl/check/identifiers.h"

namespace gliss::glsl {
namespace {

void warn_of_extension(Context& context, const BuiltinCall& call) {
  const Availability& availability = call.function.availability;
  for (const Ext extension : availability.extensions) {
    if (warns(context.language.behavior(extension))) {
      context.require(availability, call.span, format("'{}'", call.name()));
      return;
    }
  }
}

void report_waived(Context& context, const BuiltinCall& call) {
  // GLSL 4.60 section 8.14 has these for floats alone, as SPIR-V does. glslc declares more.
  if (reads_other_fragments(call.function) &&
      context.types[call.result].scalar == ScalarType::Double) {
    error_if_called(context, call.span, "derivative-of-double"_diag,
                    format("'{}' cannot take a '{}'", call.name(), context.type_name(call.result)));
  }
  context.require(call.function.availability.waived(), call.span, format("'{}'", call.name()));
}

// GL_NV_compute_shader_derivatives is for compute shaders alone, and would give zeros elsewhere.
void check_derivative_stage(Context& context, const BuiltinCall& call) {
  if (context.stage() == Stage::Task || context.stage() == Stage::Mesh) {
    context.require(only(Ext::KHR_compute_shader_derivatives), call.span,
                    format("'{}'", call.name()));
  }
}

// GL_EXT_shader_subgroup_extended_types: each width other than 32 bits has an extension of its own.
bool check_subgroup_type(Context& context, const BuiltinCall& call) {
  const ExprId value = call.arguments[0];
  const Availability availability = subgroup_availability(context.shader.type_of(value).scalar);
  return context.has(availability) ||
         context.require(availability, context.span(value),
                         format("'{}' of '{}'", call.name(), context.type_name(value)));
}

bool check_rules(Context& context, BuiltinCall& call) {
  const ActionKind kind = call.function.action.kind;
  if (kind == ActionKind::Image) {
    return check_image_access(context, call);
  }
  if (!check_placement(context, call) || !check_roles(context, call)) {
    return false;
  }
  if (call.function.family.gate == ScalarGate::Subgroup) {
    return check_subgroup_type(context, call);
  }
  if (kind == ActionKind::Cooperative) {
    return check_cooperative_call(context, call);
  }
  if (kind == ActionKind::SaturatedConversion) {
    return check_saturated_conversion(context, call);
  }
  if (kind != ActionKind::Atomic && kind != ActionKind::Barrier) {
    return true;
  }
  const bool takes_image =
      call.function.signature.parameters[0].form == TypePattern::Form::ImageParams;
  return check_memory_semantics(context, call) &&
         (!takes_image || check_image_atomic(context, call));
}

ResultPrecision precision_rule(const BuiltinFunction& function) {
  if (function.action.kind != ActionKind::Image) {
    return function.signature.precision;
  }
  const ImageAccess access = function.action.image;
  const bool gives_texel =
      access.operation == ImageOperation::Sample || access.operation == ImageOperation::Gather ||
      access.operation == ImageOperation::Fetch || access.operation == ImageOperation::Load;
  return gives_texel && !access.features.has(ImageFeature::Sparse)
             ? ResultPrecision::OfFirstArgument
             : ResultPrecision::High;
}

// Only ESSL declares any result to be less than highp.
void set_precision(Context& context, const BuiltinCall& call, ExprId node) {
  Expr& expr = context.shader[node];
  const ResultPrecision rule = precision_rule(call.function);
  if (rule == ResultPrecision::OfArguments || !takes_precision(context.types, expr.type)) {
    return;
  }
  if (rule == ResultPrecision::OfFirstArgument) {
    expr.precision = context.shader[call.arguments[0]].precision;
  } else if (rule == ResultPrecision::High || !context.language.is_es()) {
    expr.precision = Precision::High;
  } else {
    expr.precision = rule == ResultPrecision::Low ? Precision::Low : Precision::Medium;
  }
}

ExprId make_fixed_transform(Context& context, Span span) {
  Names& names = context.shader.names;
  const ExprId matrix = use_identifier(context, names.intern("gl_ModelViewProjectionMatrix"), span);
  const ExprId vertex = use_identifier(context, names.intern("gl_Vertex"), span);
  return make_binary(context, {Operator::Multiply, span}, matrix, vertex);
}

}  // namespace

ExprId make_builtin_call(Context& context, const Candidate& chosen, Span span,
                         std::span<const ExprId> arguments) {
  BuiltinCall call = {builtin_function(chosen.row), span, SmallVector<ExprId>(arguments),
                      chosen.result};
  if (chosen.is_waived) {
    report_waived(context, call);
  } else {
    warn_of_extension(context, call);
  }
  if (call.function.action.rule == CallRule::Derivative && !chosen.is_waived) {
    check_derivative_stage(context, call);
  }
  if (!check_rules(context, call)) {
    return {};
  }
  if (call.function.action.kind == ActionKind::FixedTransform) {
    return make_fixed_transform(context, span);
  }
  Expr expr = {
      .kind = ExprKind::BuiltinCall, .type = call.result, .span = span, .payload = chosen.row};
  if (has_side_effects(call.function)) {
    expr.flags.add(ExprFlag::SideEffects);
  }
  const ExprId node = make_expr(context, expr, call.arguments);
  set_precision(context, call, node);
  fold_builtin_call(context, call.function, node);
  return node;
}

}  // namespace gliss::glsl
