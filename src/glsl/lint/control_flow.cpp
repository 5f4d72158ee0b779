// Functions that end without a value, and loops that do not end.

#include <vector>

#include "glsl/lint/checks.h"

namespace gliss::glsl {
namespace {

enum class Stop : uint8_t {
  // The invocation goes on as a helper.
  Demotes,
  Terminates,
  Returns,
};

// Which statements hold a statement of some kind, at any depth.
class Holders {
 public:
  Holders(const Lint& lint, Stop stop) : lint_(lint) {
    const Shader& shader = lint.shader;
    // A `return` does not reach past its function. The others take effect in the callers too.
    if (stop != Stop::Returns) {
      for (const ExprId call : lint.outline.calls()) {
        if (shader[call].kind == ExprKind::Call) {
          callers_[shader[call].function()].push_back(lint.outline[call].statement);
        }
      }
    }
    for (const StmtId id : shader.stmts.ids()) {
      if (stops_by(shader[id].kind, stop)) {
        mark_holders_of(id);
      }
    }
  }

  // One such statement in `holder` or in a function that it calls; null if there is none.
  StmtId find_in(StmtId holder) const { return found_.get(holder); }

 private:
  bool stops_by(StmtKind kind, Stop stop) const {
    switch (kind) {
      case StmtKind::Discard:
        return stop == (lint_.discard_demotes() ? Stop::Demotes : Stop::Terminates);
      case StmtKind::Demote:
        return stop == Stop::Demotes;
      case StmtKind::TerminateInvocation:
        return stop == Stop::Terminates;
      default:
        return kind == StmtKind::Return && stop == Stop::Returns;
    }
  }

  void mark_holders_of(StmtId inner) {
    std::vector<StmtId> pending = {inner};
    while (!pending.empty()) {
      const StmtId id = pending.back();
      pending.pop_back();
      if (!id || found_[id]) {
        continue;
      }
      found_[id] = inner;
      const Outline::StmtPlace& place = lint_.outline[id];
      if (place.parent) {
        pending.push_back(place.parent);
      } else {
        const std::vector<StmtId>& callers = callers_[place.function];
        pending.insert(pending.end(), callers.begin(), callers.end());
      }
    }
  }

  const Lint& lint_;
  IdMap<Function, std::vector<StmtId>> callers_;
  IdMap<Stmt, StmtId> found_;
};

// The loops whose condition is always true, and that no `break` leaves.
std::vector<StmtId> loops_without_end(const Lint& lint) {
  const Shader& shader = lint.shader;
  std::vector<bool> has_break(shader.stmts.bound());
  for (const StmtId id : shader.stmts.ids()) {
    if (shader[id].kind == StmtKind::Break) {
      has_break[lint.outline[id].break_target.index] = true;
    }
  }
  std::vector<StmtId> loops;
  for (const StmtId id : shader.stmts.ids()) {
    const Stmt& stmt = shader[id];
    if ((stmt.kind == StmtKind::Loop || stmt.kind == StmtKind::DoWhile) && !has_break[id.index] &&
        lint.outline[id].is_reached && (!stmt.expr || shader.known_truth(stmt.expr) == true)) {
      loops.push_back(id);
    }
  }
  return loops;
}

}  // namespace

void warn_of_missing_returns(const Lint& lint) {
  const Shader& shader = lint.shader;
  for (const FunctionId id : shader.functions.ids()) {
    const Function& function = shader[id];
    if (function.body && !shader.types[function.result].is(TypeKind::Void) &&
        lint.exits.can_complete(function.body)) {
      lint.warn(shader[function.body].span.last_byte(), "return-type"_diag,
                "'{}' can reach its end without returning a value", shader.names[function.name])
          .note(function.span, "declared to return '{}'", shader.type_name(function.result));
    }
  }
}

// From SPIR-V 1.6 `discard` becomes OpDemoteToHelperInvocation, after which the invocation runs on.
// A loop that it used to end then hangs the device.
void warn_of_discard_loops(const Lint& lint) {
  const Shader& shader = lint.shader;
  const std::vector<StmtId> loops = loops_without_end(lint);
  if (loops.empty()) {
    return;
  }
  const Holders demoting(lint, Stop::Demotes);
  const Holders terminating(lint, Stop::Terminates);
  const Holders returning(lint, Stop::Returns);
  for (const StmtId loop : loops) {
    const StmtId demotion = demoting.find_in(loop);
    if (!demotion || terminating.find_in(loop) || returning.find_in(loop)) {
      continue;
    }
    const bool is_discard = shader[demotion].kind == StmtKind::Discard;
    Report& report = lint.warn(shader[loop].span, "discard-loop"_diag,
                               "this loop never ends, because '{}' does not leave it",
                               is_discard ? "discard" : "demote");
    report.note(shader[demotion].span, "{}the invocation goes on from here, as a helper",
                is_discard ? "from SPIR-V 1.6, " : "");
    report.note({}, "leave the loop with 'break' or 'return'{}",
                is_discard ? ", or compile with '-fdiscard-is-terminate'" : "");
  }
}

}  // namespace gliss::glsl
