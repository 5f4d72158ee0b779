#include "glsl/check/statements.h"

#include <unordered_map>

#include "glsl/check/body_state.h"
#include "glsl/check/expressions/access.h"
#include "glsl/check/expressions/conversions.h"
#include "glsl/check/expressions/make_expr.h"

namespace gliss::glsl {
namespace {

// SPIR-V's universal limit.
constexpr size_t kMaxLabels = 16383;

struct StageJump {
  StmtKind kind;
  Stage stage;
};

constexpr StageJump kStageJumps[] = {{StmtKind::Discard, Stage::Fragment},
                                     {StmtKind::Demote, Stage::Fragment},
                                     {StmtKind::TerminateInvocation, Stage::Fragment},
                                     {StmtKind::TerminateRay, Stage::AnyHit},
                                     {StmtKind::IgnoreIntersection, Stage::AnyHit}};

ExprId check_return(Context& context, Span span, std::optional<ExprId> value) {
  const Function& function = context.shader[context.body.function];
  const std::string_view name = context.text(function.name);
  const TypeId result = function.result;
  const bool is_void = context.types[result].is(TypeKind::Void);
  context.body.has_returned = true;
  if (!result || value == ExprId{} || (is_void && !value)) {
    return {};
  }
  if (!value) {
    return context.fail(span, "'{}' must return a value of type '{}'", name,
                        context.type_name(result));
  }
  const Span value_span = context.span(*value);
  if (is_void) {
    return context.fail(value_span, "'{}' is 'void', so it cannot return a value", name);
  }
  check_read(context, *value);
  const TypeId given = context.shader[*value].type;
  const ExprId converted = try_convert(context, *value, result);
  if (!converted) {
    Report& report = context.error(value_span, "cannot return '{}' from '{}', which returns '{}'",
                                   context.type_name(given), name, context.type_name(result));
    note_explicit_conversion(context, given, result, report);
  } else if (given != result && context.language.follows(kDriverRules)) {
    context.require(
        desktop(420) | Ext::ARB_shading_language_420pack | Ext::EXT_shader_implicit_conversions,
        value_span, "converting a returned value");
  }
  return converted;
}

bool is_label(const Stmt& stmt) {
  return stmt.kind == StmtKind::Case || stmt.kind == StmtKind::Default;
}

// The specifications dropped this rule for a few versions, and then brought it back.
bool last_label_needs_statement(const Language& language) {
  const int version = language.version();
  return language.is_es() ? version != 310 : version != 440 && version != 450;
}

}  // namespace

StmtId make_jump(Context& context, StmtKind kind, Span span, std::optional<ExprId> value) {
  const BodyState& body = context.body;
  if (kind == StmtKind::Break && body.loop_depth + body.switch_depth == 0) {
    context.error(span, "'break' must be inside a loop or a switch");
  } else if (kind == StmtKind::Continue && body.loop_depth == 0) {
    context.error(span, "'continue' must be inside a loop");
  }
  for (const StageJump jump : kStageJumps) {
    if (jump.kind == kind && jump.stage != context.stage()) {
      context.error(span, "this statement can be used only in {} shaders", stage_name(jump.stage));
    }
  }
  const ExprId result = kind == StmtKind::Return ? check_return(context, span, value) : ExprId{};
  return context.shader.stmts.add({.kind = kind, .span = span, .expr = result});
}

ExprId check_selector(Context& context, ExprId selector) {
  check_read(context, selector);
  const Type& type = context.shader.type_of(selector);
  if (selector && (!type.is(TypeKind::Scalar) || !is_integer(type.scalar))) {
    return context.fail(context.span(selector), "a switch needs an integer, not '{}'",
                        context.type_name(selector));
  }
  return selector;
}

StmtId make_label(Context& context, ExprId selector, Span span, std::optional<ExprId> value) {
  Stmt label = {.kind = value ? StmtKind::Case : StmtKind::Default, .span = span};
  if (value && require_integer(context, *value, "a case label") && selector) {
    const ScalarType wanted = context.shader.type_of(selector).scalar;
    if (context.language.follows(kDriverRules) &&
        !common_scalar(context, wanted, context.shader.type_of(*value).scalar)) {
      context.error(context.span(*value), "the label is '{}', but the switch is on '{}'",
                    context.type_name(*value), context.type_name(selector));
    }
    label.expr = convert_scalars(context, *value, wanted);
  }
  return context.shader.stmts.add(label);
}

StmtId make_switch(Context& context, Span span, ExprId selector, StmtId first) {
  const Shader& shader = context.shader;
  if (first && !is_label(shader[first])) {
    context.error(shader[first].span, "a statement in a switch must follow a label");
  }
  std::unordered_map<std::optional<eval::Lane>, Span> labels;
  for (StmtId id = first; id; id = shader[id].next) {
    const Stmt& label = shader[id];
    if (!is_label(label) || (label.kind == StmtKind::Case && !label.expr)) {
      continue;
    }
    const std::optional<eval::Lane> value =
        label.expr ? std::optional(shader.lanes(label.expr)[0]) : std::nullopt;
    if (const auto [earlier, is_new] = labels.emplace(value, label.span); !is_new) {
      context.error(label.span, "the switch already has this label")
          .note(earlier->second, "it is here");
    }
    if (!label.next && last_label_needs_statement(context.language)) {
      context.error(label.span, "the last label of a switch must be followed by a statement");
    }
  }
  if (labels.size() > kMaxLabels) {
    context.error(span, "a switch can have at most {} labels", kMaxLabels);
  }
  return context.shader.stmts.add(
      {.kind = StmtKind::Switch, .span = span, .expr = selector, .body = first});
}

}  // namespace gliss::glsl
