#include "glsl/lint/outline.h"

#include <optional>

#include "glsl/tree/usage.h"

namespace gliss::glsl {
namespace {

// Whether a constant first operand keeps `?:`, `&&` or `||` from evaluating this one.
bool is_ruled_out(const Shader& shader, ExprId parent, size_t index) {
  const Expr& expr = shader[parent];
  const bool is_select = expr.written_kind() == ExprKind::Select;
  if (index == 0 ||
      (!is_select && expr.op != Operator::LogicalAnd && expr.op != Operator::LogicalOr)) {
    return false;
  }
  const bool needed_truth = is_select ? index == 1 : expr.op == Operator::LogicalAnd;
  return shader.known_truth(shader.written_operands(parent)[0]) == !needed_truth;
}

}  // namespace

Outline::Outline(const Shader& shader, const ExitTable& exits)
    : shader_(shader),
      expr_places_(shader.exprs.bound()),
      stmt_places_(shader.stmts.bound()),
      is_whole_stage_(static_cast<bool>(shader[shader.entry_point].body)) {
  for (const VariableId global : shader.globals) {
    add_expressions(shader[global].initializer, {}, true);
  }
  for (const FunctionId function : shader.functions.ids()) {
    add_statements(exits, function);
  }
  list_expressions();
  find_used_variables();
}

void Outline::add_statements(const ExitTable& exits, FunctionId function) {
  std::vector<StmtId> pending;
  const auto add_list = [&](StmtId first, StmtPlace place) {
    const bool is_entered = place.is_reached;
    for (StmtId id = first; id; id = shader_[id].next) {
      place.is_reached = place.is_reached || (is_entered && shader_[id].is_label());
      stmt_places_[id.index] = place;
      pending.push_back(id);
      place.is_reached = place.is_reached && exits.can_complete(id);
    }
  };
  add_list(shader_[function].body, {.function = function, .is_reached = true});
  while (!pending.empty()) {
    const StmtId id = pending.back();
    pending.pop_back();
    const Stmt& stmt = shader_[id];
    const StmtPlace place = (*this)[id];
    const bool is_if = stmt.kind == StmtKind::If;
    const bool is_loop = stmt.kind == StmtKind::Loop;
    const bool takes_break =
        is_loop || stmt.kind == StmtKind::DoWhile || stmt.kind == StmtKind::Switch;
    const std::optional<bool> truth =
        is_if || is_loop ? shader_.known_truth(stmt.expr) : std::nullopt;
    const bool runs_body = place.is_reached && truth != false;
    const bool runs_otherwise = place.is_reached && (is_loop || truth != true);
    const StmtId break_target = takes_break ? id : place.break_target;

    add_expressions(stmt.expr, id, place.is_reached);
    add_expressions(shader_[stmt.variable].initializer, id, place.is_reached);
    add_expressions(stmt.step, id, runs_body);
    add_list(stmt.body, {id, break_target, function, runs_body});
    add_list(stmt.otherwise, {id, break_target, function, runs_otherwise});
  }
}

void Outline::add_expressions(ExprId root, StmtId statement, bool is_reached) {
  // A specialised length is one expression, which every `length()` of its array shares.
  const auto add = [&](ExprId id, ExprId parent, bool is_evaluated) {
    if (id && !(*this)[id].is_in_tree) {
      expr_places_[id.index] = {parent, statement, true, is_evaluated};
      pending_.push_back(id);
    }
  };
  add(root, {}, is_reached);
  while (!pending_.empty()) {
    const ExprId parent = pending_.back();
    pending_.pop_back();
    const std::span<const ExprId> operands = shader_.written_operands(parent);
    for (size_t index = 0; index < operands.size(); ++index) {
      add(operands[index], parent,
          (*this)[parent].is_reached && !is_ruled_out(shader_, parent, index));
    }
  }
}

void Outline::list_expressions() {
  for (const ExprId id : shader_.exprs.ids()) {
    const Expr& expr = shader_[id];
    if (!(*this)[id].is_in_tree) {
      continue;
    }
    if (expr.kind == ExprKind::Variable) {
      variable_uses_.push_back(id);
    } else if (expr.kind == ExprKind::BuiltinCall) {
      calls_.push_back(id);
    } else if (expr.kind == ExprKind::Call) {
      calls_.push_back(id);
      const Function& callee = shader_[expr.function()];
      is_whole_stage_ = is_whole_stage_ && (callee.body || callee.instruction);
    } else if ((*this)[id].is_reached &&
               (expr.written_kind() == ExprKind::Binary || expr.kind == ExprKind::Assign)) {
      operations_.push_back(id);
    }
  }
}

void Outline::find_used_variables() {
  const std::vector<bool> is_live = live_functions(shader_);
  is_used_.resize(shader_.variables.bound());
  for (const ExprId use : variable_uses_) {
    const FunctionId function = (*this)[(*this)[use].statement].function;
    if ((*this)[use].is_reached && (!shader_.entry_point || !function || is_live[function.index])) {
      is_used_[shader_[use].variable().index] = true;
    }
  }
}

}  // namespace gliss::glsl
