// WGSL wants a `return` wherever its analysis lets a function with a result end, and a way out of
// every loop. It also has no statement for what cannot be reached, and its `discard` does not stop
// the invocation.
#include "text/wgsl/behaviors.h"

#include "passes/variable_edits.h"
#include "text/wgsl/steps.h"

namespace gliss::text::wgsl {
namespace {

// WGSL, "Limits". Dawn counts each statement and each pair of braces as a level.
constexpr uint32_t kDeepestNesting = 127;

class BehaviorCompleter {
 public:
  BehaviorCompleter(Context& context, Code& code)
      : context_(context), module_(context.module), code_(code), analysis_(module_, code) {}

  void run(const Function& function) {
    function_ = function.value;
    // The body, and a statement in it.
    constexpr uint32_t kOuterLevels = 2;
    complete(function.body, kOuterLevels, false);
    const bool has_result = module_.op(module_.type_of(function_)) != Op::TypeVoid ||
                            (function_ == context_.entry &&
                             !passes::variables_in(module_, StorageClass::Output).empty());
    if (has_result && analysis_.of(function.body).has(Behavior::Next)) {
      code_[function.body].push_back(make_return());
    }
  }

 private:
  Statement make_return() {
    const Value type = module_.type_of(function_);
    return {.value =
                module_.op(type) == Op::TypeVoid
                    ? module_.create(Op::Return, {}, {})
                    : module_.create(Op::ReturnValue, {}, {context_.builder.null_constant(type)})};
  }

  bool executes(const Statement& statement, Op op) const {
    return statement.kind == StatementKind::Execute && module_.op(statement.value) == op;
  }

  // Recurses no deeper than the limit.
  void complete(SequenceId id, uint32_t depth, bool is_in_loop) {
    if (depth > kDeepestNesting) {
      context_.refuse(function_, "wgsl-limit"_diag,
                      "statements nest, or 'else if' goes on, more deeply here than WGSL allows");
    }
    if (!id || code_[id].empty()) {
      return;
    }
    for (Statement& statement : code_[id]) {
      if (statement.body || !statement.cases.empty()) {
        complete_inner(statement, depth, is_in_loop);
      }
    }
    const Statement& last = code_[id].back();
    if (executes(last, Op::Unreachable)) {
      code_[id].pop_back();
    } else if (is_in_loop &&
               (executes(last, Op::Kill) || executes(last, Op::TerminateInvocation))) {
      // Elsewhere it goes on as a helper, which keeps its neighbours' derivatives right. Here the
      // loop may have no other end.
      code_[id].push_back(make_return());
    }
  }

  void complete_inner(Statement& statement, uint32_t depth, bool is_in_loop) {
    is_in_loop |= is_loop(statement);
    complete(statement.body, depth + 2, is_in_loop);
    complete(statement.otherwise, depth + (code_.else_if(statement) != nullptr ? 1 : 2),
             is_in_loop);
    complete(statement.continuing, statement.continuing ? depth + 3 : depth, is_in_loop);
    for (const Case& each : statement.cases) {
      complete(each.body, depth + 3, is_in_loop);
    }
    // A test that always holds counts as a way out.
    if (is_loop(statement) && analysis_.of(statement).empty()) {
      statement.value = context_.builder.bool_constant(true);
    }
  }

  Context& context_;
  ir::Module& module_;
  Code& code_;
  BehaviorAnalysis analysis_;
  Value function_;
};

}  // namespace

Behaviors BehaviorAnalysis::of(SequenceId sequence) {
  if (!known_.get(sequence).empty()) {
    return known_.get(sequence);
  }
  Behaviors all = Behavior::Next;
  for (const Statement& statement : code_[sequence]) {
    if (all.has(Behavior::Next)) {
      all = (all - Behavior::Next) | of(statement);
    }
  }
  return known_[sequence] = all;
}

Behaviors BehaviorAnalysis::of(const Statement& statement) {
  Behaviors inner;
  switch (statement.kind) {
    case StatementKind::Break:
      return Behavior::Break;
    case StatementKind::Continue:
      return Behavior::Continue;
    case StatementKind::If:
      return of(statement.body) | of(statement.otherwise);
    case StatementKind::Switch:
      for (const Case& each : statement.cases) {
        inner.add(of(each.body));
      }
      return inner.has(Behavior::Break) ? (inner - Behavior::Break) | Behavior::Next : inner;
    case StatementKind::For:
    case StatementKind::Loop: {
      inner = of(statement.body);
      const bool skips_test =
          statement.kind == StatementKind::Loop && inner == Behaviors(Behavior::Return);
      const bool ends = inner.has(Behavior::Break) || (statement.value && !skips_test);
      return (inner & Behavior::Return) | (ends ? Behaviors(Behavior::Next) : Behaviors());
    }
    default:
      const Op op =
          statement.kind == StatementKind::Execute ? module_.op(statement.value) : Op::Nop;
      return op == Op::Return || op == Op::ReturnValue ? Behavior::Return : Behavior::Next;
  }
}

void complete_behaviors(Context& context, Code& code) {
  BehaviorCompleter completer(context, code);
  for (const Function& function : code.functions) {
    completer.run(function);
  }
}

}  // namespace gliss::text::wgsl
