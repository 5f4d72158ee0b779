#include "glsl/tree/usage.h"

#include <cstdint>

#include "base/sort.h"

namespace gliss::glsl {

std::vector<bool> live_functions(const Shader& shader) {
  std::vector<bool> is_live(shader.functions.bound());
  std::vector<FunctionId> pending;
  const auto reach = [&](FunctionId function) {
    if (function && !is_live[function.index]) {
      is_live[function.index] = true;
      pending.push_back(function);
    }
  };
  reach(shader.entry_point);
  while (!pending.empty()) {
    const Function& caller = shader[pending.back()];
    pending.pop_back();
    for (const Function::CallSite& call : caller.calls) {
      reach(call.callee);
    }
  }
  return is_live;
}

std::vector<Slice<Expr>> kept_expressions(const Shader& shader, Kept kept) {
  std::vector<FunctionId> defined;
  for (const FunctionId function : shader.functions.ids()) {
    if (shader[function].expressions.size != 0) {
      defined.push_back(function);
    }
  }
  sort_stably(defined, {}, [&](FunctionId id) { return shader[id].expressions.first; });

  // The initialisers are the expressions that lie between the bodies.
  std::vector<Slice<Expr>> runs;
  runs.reserve(2 * defined.size() + 1);
  uint32_t next = 1;
  for (const FunctionId function : defined) {
    const Slice<Expr> body = shader[function].expressions;
    runs.push_back({next, body.first - next});
    next = body.first + body.size;
  }
  runs.push_back({next, shader.exprs.bound() - next});

  const std::vector<bool> is_live = live_functions(shader);
  for (const FunctionId function : defined) {
    if (kept == Kept::AllFunctions || is_live[function.index]) {
      runs.push_back(shader[function].expressions);
    }
  }
  return runs;
}

std::vector<VariableId> variables_in_order_of_use(const Shader& shader) {
  std::vector<VariableId> used;
  used.reserve(shader.variables.bound());
  std::vector<uint8_t> is_seen(shader.variables.bound());
  for_each_expression(kept_expressions(shader, Kept::LiveFunctions), [&](ExprId id) {
    const Expr& expr = shader[id];
    if (expr.kind == ExprKind::Variable && is_seen[expr.payload] == 0) {
      is_seen[expr.payload] = 1;
      used.push_back(expr.variable());
    }
  });
  return used;
}

std::vector<bool> live_variables(const Shader& shader) {
  std::vector<bool> is_live(shader.variables.bound());
  for_each_expression(kept_expressions(shader, Kept::LiveFunctions), [&](ExprId id) {
    if (shader[id].kind == ExprKind::Variable) {
      is_live[shader[id].variable().index] = true;
    }
  });
  return is_live;
}

}  // namespace gliss::glsl
