// Variables that nothing names, and values that nothing takes.

#include <algorithm>
#include <span>
#include <vector>

#include "base/source_map.h"
#include "glsl/builtins/functions.h"
#include "glsl/lint/checks.h"
#include "glsl/tree/writes.h"

namespace gliss::glsl {
namespace {

// Global constants and the interface are left alone: headers declare more than each shader uses.
bool is_unused(const Variable& variable) {
  const Storage storage = variable.qualifiers.storage;
  const bool is_private = storage == Storage::Local || (storage == Storage::Global &&
                                                        !variable.qualifiers.has(Qualifier::Const));
  return is_private && variable.name && !variable.is_builtin && !variable.uses.has(Use::Named);
}

// Whether the outermost operation does nothing but give a value, as in `a == f()`. `&&`, `||` and
// `?:` may stand for an `if`.
bool only_computes(const Shader& shader, ExprId id) {
  const Expr& expr = shader[id];
  if (!expr.flags.has(ExprFlag::SideEffects)) {
    return true;
  }
  switch (expr.kind) {
    case ExprKind::Unary:
    case ExprKind::Construct:
      return true;
    case ExprKind::Binary:
      return expr.op != Operator::LogicalAnd && expr.op != Operator::LogicalOr;
    case ExprKind::BuiltinCall:
      return builtin_function(expr.payload).action.is_pure &&
             !writes_argument(shader, id, shader.operands(id).size() - 1);
    default:
      return false;
  }
}

// An argument keeps its own place in the file, so it is known by the use around it.
bool comes_from_macro(const SourceMap& sources, std::span<const Span> uses, Span span) {
  const auto use = std::ranges::partition_point(
      uses, [&](Span each) { return each.end.offset < sources.in_file(span).end.offset; });
  return SourceMap::is_in_macro(span.begin) ||
         (use != uses.end() && use->begin.offset <= span.begin.offset);
}

void warn_of_dropped_value(const Lint& lint, ExprId id) {
  const Expr& expr = lint.shader[id];
  Report& report =
      lint.warn(expr.span, "unused-value"_diag, "{}",
                expr.flags.has(ExprFlag::SideEffects) ? "the value of this expression is not used"
                                                      : "this expression has no effect");
  if (expr.op == Operator::Equal) {
    report.note({}, "use '=' to assign");
  } else if (expr.kind == ExprKind::BuiltinCall) {
    report.note({}, "'{}' returns its result, and does not change its arguments",
                builtin_function(expr.payload).name.view());
  }
}

// The right side of a comma is the comma's value, and so is dropped with it.
void add_if_wasted(const Shader& shader, ExprId id, std::vector<ExprId>& wasted) {
  while (shader[id].op == Operator::Comma) {
    id = shader.written_operands(id)[1];
  }
  if (id && only_computes(shader, id)) {
    wasted.push_back(id);
  }
}

// Some write a bare name where the grammar wants a statement: `for (i; ...)`, or `else color;`.
bool is_placeholder(const Lint& lint, StmtId id) {
  const Shader& shader = lint.shader;
  const Stmt& stmt = shader[id];
  const StmtId block = lint.outline[id].parent;
  if (shader[stmt.expr].kind != ExprKind::Variable || shader[block].body != id) {
    return false;
  }
  // A `for` is wrapped in a Block that starts where it does.
  return stmt.next ? shader[stmt.next].span.begin == shader[block].span.begin
                   : shader[lint.outline[block].parent].kind == StmtKind::If;
}

}  // namespace

void warn_of_unused_variables(const Lint& lint) {
  const Shader& shader = lint.shader;
  for (const VariableId id : shader.variables.ids()) {
    if (is_unused(shader[id])) {
      lint.warn(shader[id].span, "unused-variable"_diag, "unused variable '{}'",
                shader.names[shader[id].name]);
    }
  }
}

void warn_of_unused_values(const Lint& lint) {
  const Shader& shader = lint.shader;
  std::vector<ExprId> wasted;
  for (const StmtId id : shader.stmts.ids()) {
    if (lint.outline[id].is_reached && !is_placeholder(lint, id)) {
      const Stmt& stmt = shader[id];
      add_if_wasted(shader, stmt.kind == StmtKind::Expression ? stmt.expr : stmt.step, wasted);
    }
  }
  // A comma drops its left side, which finds the missing constructor in `v * (0.3, 0.6, 0.1)`. One
  // warning is enough for such a list, so only its first item is looked at.
  for (const ExprId id : lint.outline.operations()) {
    if (shader[id].op != Operator::Comma || shader[id].flags.has(ExprFlag::Implied)) {
      continue;
    }
    const ExprId left = shader.written_operands(id)[0];
    if (shader[left].op != Operator::Comma || shader[left].flags.has(ExprFlag::SideEffects)) {
      add_if_wasted(shader, left, wasted);
    }
  }
  if (wasted.empty()) {
    return;
  }
  // A macro that is switched off often leaves a harmless value behind, such as its argument.
  const std::vector<Span> uses = shader.sources->macro_uses();
  for (const ExprId id : wasted) {
    if (!comes_from_macro(*shader.sources, uses, shader[id].span)) {
      warn_of_dropped_value(lint, id);
    }
  }
}

}  // namespace gliss::glsl
