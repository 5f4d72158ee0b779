#include "glsl/lint/exits.h"

#include <optional>
#include <vector>

namespace gliss::glsl {

ExitTable::ExitTable(const Shader& shader) : shader_(shader) {
  // Each statement stands before those that it holds, so the list is worked through from its end.
  std::vector<StmtId> order;
  const auto add = [&](StmtId id) {
    if (id) {
      order.push_back(id);
    }
  };
  for (const FunctionId function : shader.functions.ids()) {
    add(shader[function].body);
  }
  size_t visited = 0;
  while (visited < order.size()) {
    const Stmt& stmt = shader[order[visited++]];
    add(stmt.body);
    add(stmt.otherwise);
    add(stmt.next);
  }
  for (; !order.empty(); order.pop_back()) {
    exits_[order.back()] = work_out(shader[order.back()]);
  }
}

ExitTable::Exits ExitTable::work_out(const Stmt& stmt) const {
  switch (stmt.kind) {
    case StmtKind::Block:
      return of_list(stmt.body);
    case StmtKind::If:
      return of_if(stmt);
    case StmtKind::Switch:
      return of_switch(stmt);
    case StmtKind::Loop:
    case StmtKind::DoWhile:
      return of_loop(stmt);
    case StmtKind::Break:
      return Exit::Break;
    case StmtKind::Continue:
      return Exit::Continue;
    case StmtKind::Return:
    case StmtKind::Discard:
    case StmtKind::TerminateInvocation:
    case StmtKind::TerminateRay:
    case StmtKind::IgnoreIntersection:
      return {};
    default:
      return Exit::End;
  }
}

ExitTable::Exits ExitTable::of_list(StmtId first) const {
  Exits exits = Exit::End;
  for (StmtId id = first; id; id = shader_[id].next) {
    if (shader_[id].is_label()) {
      exits.add(Exit::End);
    } else if (exits.has(Exit::End)) {
      exits = (exits - Exit::End) | of(id);
    }
  }
  return exits;
}

ExitTable::Exits ExitTable::of_if(const Stmt& stmt) const {
  if (const std::optional<bool> truth = shader_.known_truth(stmt.expr)) {
    return of(*truth ? stmt.body : stmt.otherwise);
  }
  return of(stmt.body) | of(stmt.otherwise);
}

ExitTable::Exits ExitTable::of_switch(const Stmt& stmt) const {
  bool has_default = false;
  for (StmtId id = stmt.body; id; id = shader_[id].next) {
    has_default = has_default || shader_[id].kind == StmtKind::Default;
  }
  const Exits inner = of_list(stmt.body);
  return !has_default || inner.has(Exit::Break) ? (inner - Exit::Break) | Exit::End : inner;
}

ExitTable::Exits ExitTable::of_loop(const Stmt& stmt) const {
  const bool is_tested = stmt.kind == StmtKind::Loop || can_iterate(stmt.body);
  const bool can_fail = stmt.expr && shader_.known_truth(stmt.expr) != true;
  return (is_tested && can_fail) || of(stmt.body).has(Exit::Break) ? Exit::End : Exits{};
}

}  // namespace gliss::glsl
