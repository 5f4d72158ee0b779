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
  // GLSL 4.60 section 6.1: `return` has a value exactly if the function has a result, even if the
  // value would be void.
  if (!value) {
    return context.fail(span, "return-value-missing"_diag, "'{}' must return a value of type '{}'",
                        name, context.type_name(result));
  }
  const Span value_span = context.span(*value);
  if (is_void) {
    return context.fail(value_span, "return-value-unexpected"_diag,
                        "'{}' is 'void', so it cannot return a value", name);
  }
  check_read(context, *value);
  const TypeId given = context.shader[*value].type;
  const ExprId converted = try_convert(context, *value, result);
  // The same section: the value converts to the result's type, which drivers allow from GLSL 4.20.
  if (!converted) {
    Report& report = context.error(value_span, "return-type-mismatch"_diag,
                                   "cannot return '{}' from '{}', which returns '{}'",
                                   context.type_name(given), name, context.type_name(result));
    note_explicit_conversion(context, given, result, report);
  } else if (given != result && context.language.follows(kDriverRules)) {
    context.require(
        desktop(420) | Ext::ARB_shading_language_420pack | Ext::EXT_shader_implicit_conversions,
        value_span, "converting a returned value");
  }
  return converted;
}

// Whether the statement only declares, or is empty.
bool does_nothing(const Shader& shader, const Stmt& stmt) {
  const Variable& variable = shader[stmt.variable];
  return (stmt.kind == StmtKind::Block && !stmt.body) ||
         (stmt.kind == StmtKind::Declare &&
          (!variable.initializer || variable.constness != Constness::Runtime));
}

// GLSL 4.60 section 6.2: nothing stands before the first label, where it could never run. glslc
// counts only the statements that would do something.
void check_first_label(Context& context, StmtId first) {
  const Shader& shader = context.shader;
  if (!first || shader[first].is_label()) {
    return;
  }
  StmtId id = first;
  while (id && does_nothing(shader, shader[id])) {
    id = shader[id].next;
  }
  const bool is_harmless = !id || shader[id].is_label();
  context.tolerate(is_harmless ? kAsGlslc : RuleSet{}, shader[first].span,
                   "statement-before-label"_diag, "a statement in a switch must follow a label");
}

// The specifications dropped this rule for a few versions, and then brought it back.
bool last_label_needs_statement(const Language& language) {
  const int version = language.version();
  return language.is_es() ? version != 310 : version != 440 && version != 450;
}

}  // namespace

StmtId make_jump(Context& context, StmtKind kind, Span span, std::optional<ExprId> value) {
  const BodyState& body = context.body;
  // GLSL 4.60 section 6.4.
  if (kind == StmtKind::Break && body.loop_depth + body.switch_depth == 0) {
    context.error(span, "break-outside-loop"_diag, "'break' must be inside a loop or a switch");
  } else if (kind == StmtKind::Continue && body.loop_depth == 0) {
    context.error(span, "continue-outside-loop"_diag, "'continue' must be inside a loop");
  }
  for (const StageJump jump : kStageJumps) {
    // GLSL 4.60 section 6.4, and each jump's extension: it ends or drops what only that stage has.
    if (jump.kind == kind && jump.stage != context.stage()) {
      context.error(span, "jump-in-wrong-stage"_diag,
                    "this statement can be used only in {} shaders", stage_name(jump.stage));
    }
  }
  const ExprId result = kind == StmtKind::Return ? check_return(context, span, value) : ExprId{};
  return context.shader.stmts.add({.kind = kind, .span = span, .expr = result});
}

ExprId check_selector(Context& context, ExprId selector) {
  check_read(context, selector);
  const Type& type = context.shader.type_of(selector);
  // GLSL 4.60 section 6.2.
  if (selector && (!type.is(TypeKind::Scalar) || !is_integer(type.scalar))) {
    return context.fail(context.span(selector), "switch-not-integer"_diag,
                        "a switch needs an integer, not '{}'", context.type_name(selector));
  }
  return selector;
}

StmtId make_label(Context& context, ExprId selector, Span span, std::optional<ExprId> value) {
  Stmt label = {.kind = value ? StmtKind::Case : StmtKind::Default, .span = span};
  if (value && require_integer(context, *value, "a case label") && selector) {
    const ScalarType wanted = context.shader.type_of(selector).scalar;
    // GLSL 4.60 section 6.2: the two are compared after an implicit conversion. glslc takes any.
    if (context.language.follows(kDriverRules) &&
        !common_scalar(context, wanted, context.shader.type_of(*value).scalar)) {
      context.error(context.span(*value), "label-type-mismatch"_diag,
                    "the label is '{}', but the switch is on '{}'", context.type_name(*value),
                    context.type_name(selector));
    }
    label.expr = convert_scalars(context, *value, wanted);
  }
  return context.shader.stmts.add(label);
}

StmtId make_switch(Context& context, Span span, ExprId selector, StmtId first) {
  const Shader& shader = context.shader;
  check_first_label(context, first);
  std::unordered_map<std::optional<eval::Lane>, Span> labels;
  for (StmtId id = first; id; id = shader[id].next) {
    const Stmt& label = shader[id];
    if (!label.is_label() || (label.kind == StmtKind::Case && !label.expr)) {
      continue;
    }
    const std::optional<eval::Lane> value =
        label.expr ? std::optional(shader.lanes(label.expr)[0]) : std::nullopt;
    // GLSL 4.60 section 6.2: no value, and no `default`, may come twice.
    if (const auto [earlier, is_new] = labels.emplace(value, label.span); !is_new) {
      context.error(label.span, "duplicate-label"_diag, "the switch already has this label")
          .note(earlier->second, "it is here");
    }
    // The same section: a label must lead to a statement.
    if (!label.next && last_label_needs_statement(context.language)) {
      context.error(label.span, "label-without-statement"_diag,
                    "the last label of a switch must be followed by a statement");
    }
  }
  if (labels.size() > kMaxLabels) {
    context.error(span, "too-many-labels"_diag, "a switch can have at most {} labels", kMaxLabels);
  }
  return context.shader.stmts.add(
      {.kind = StmtKind::Switch, .span = span, .expr = selector, .body = first});
}

}  // namespace gliss::glsl
