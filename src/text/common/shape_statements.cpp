// Gives each loop the most familiar form that fits it:
//
//   loop { if (!c) break; A } continuing { i++ }   ->  for (; c; i++) { A }
//   loop { A } continuing { if (!c) break; }       ->  do { A } while (c)
#include <algorithm>
#include <utility>

#include "ir/types.h"
#include "text/common/recovery.h"

namespace gliss::text {
namespace {

// Floats are left out, since a NaN fails both a test and what looks like its opposite.
constexpr std::pair<Op, Op> kOppositeTests[] = {
    {Op::IEqual, Op::INotEqual},
    {Op::SLessThan, Op::SGreaterThanEqual},
    {Op::SGreaterThan, Op::SLessThanEqual},
    {Op::ULessThan, Op::UGreaterThanEqual},
    {Op::UGreaterThan, Op::ULessThanEqual},
};

Value negated(Recovery& recovery, Value condition) {
  ir::Module& module = recovery.module;
  ir::Instruction& test = module[condition];
  if (recovery.code.is_inline(condition)) {
    if (test.op == Op::LogicalNot) {
      return ir::Unary(test).operand();
    }
    // An inline comparison has no other use.
    for (const auto& [one, other] : kOppositeTests) {
      if (test.op == one || test.op == other) {
        test.op = test.op == one ? other : one;
        return condition;
      }
    }
  }
  const Value opposite = module.create(Op::LogicalNot, test.type, {condition});
  recovery.code.inline_values[opposite] = 1;
  return opposite;
}

bool is_exit_test(const Code& code, const Statement& statement) {
  const Sequence& body = code[statement.body];
  return statement.kind == StatementKind::If && code[statement.otherwise].empty() &&
         body.size() == 1 && body[0].kind == StatementKind::Break;
}

// Makes `if (...) break` the loop's own test.
void take_test(Statement& loop, Sequence& sequence, Sequence::iterator test) {
  loop.value = test->value;
  loop.is_negated = !test->is_negated;
  sequence.erase(test);
}

bool can_be_step(const Recovery& recovery, const Statement& statement) {
  const Op op = recovery.module.op(statement.value);
  return statement.kind == StatementKind::Execute && (op == Op::Store || op == Op::FunctionCall) &&
         !recovery.needs_statement(statement.value);
}

// WebGL has no comma operator for what is void or may hold an array.
bool can_join_with_comma(const ir::Module& module, const Statement& step) {
  return module.op(step.value) == Op::Store &&
         ir::scalar_type_of(module, module.type_of(ir::Store(module, step.value).object()));
}

// Whether the statement was the loop's step, and gives a variable of the test its next value from
// variables alone.
bool steps_counter(const Recovery& recovery, const Statement& statement, Value test) {
  const ir::Module& module = recovery.module;
  if (!recovery.is(statement.value, Mark::LastStep) || !can_be_step(recovery, statement) ||
      module.op(statement.value) != Op::Store) {
    return false;
  }
  const ir::Store store(module, statement.value);
  bool is_tested = false;
  for_each_leaf(recovery, test, [&](Value leaf) { is_tested |= leaf == store.pointer(); });
  bool uses_result = false;
  for_each_leaf(recovery, store.object(), [&](Value leaf) {
    const bool is_in_block = module.op(module[leaf].parent) == Op::Label;
    uses_result |= is_in_block && module.op(leaf) != Op::Variable;
  });
  return is_tested && !uses_result;
}

// Not looking into inner loops, whose `continue` is their own.
bool has_continue(Recovery& recovery, SequenceId id) {
  return std::ranges::any_of(recovery.code[id], [&](const Statement& statement) {
    bool is_found = statement.kind == StatementKind::Continue;
    if (statement.kind == StatementKind::If || statement.kind == StatementKind::Switch) {
      for_each_sequence(statement, [&](SequenceId inner) {
        is_found =
            is_found || recovery.recursion.descend([&] { return has_continue(recovery, inner); });
      });
    }
    return is_found;
  });
}

void shape_loop(Recovery& recovery, Statement& loop) {
  const Syntax& syntax = recovery.syntax;
  Code& code = recovery.code;
  Sequence& body = code[loop.body];
  Sequence& continuing = code[loop.continuing];
  const bool tests_first = !body.empty() && is_exit_test(code, body.front());
  // A `continue` would come to run what moves out of the end of the body.
  const bool has_free_end = continuing.empty() && !has_continue(recovery, loop.body);

  if (!continuing.empty() && is_exit_test(code, continuing.back())) {
    take_test(loop, continuing, continuing.end() - 1);
    loop.kind =
        continuing.empty() && syntax.has_do_while ? StatementKind::DoWhile : StatementKind::Loop;
    return;
  }
  if (has_free_end && !tests_first && syntax.has_do_while && !body.empty() &&
      is_exit_test(code, body.back())) {
    take_test(loop, body, body.end() - 1);
    loop.kind = StatementKind::DoWhile;
    return;
  }
  const auto is_step = [&](const Statement& each) {
    return can_be_step(recovery, each) &&
           (continuing.size() == 1 ||
            (syntax.has_comma && can_join_with_comma(recovery.module, each)));
  };
  if (!std::ranges::all_of(continuing, is_step)) {
    return;
  }
  loop.kind = StatementKind::For;
  if (tests_first) {
    take_test(loop, body, body.begin());
    if (has_free_end && !body.empty() && steps_counter(recovery, body.back(), loop.value)) {
      continuing.push_back(std::move(body.back()));
      body.pop_back();
    }
  }
}

}  // namespace

void shape_statements(Recovery& recovery, SequenceId body) {
  for (Statement& statement : recovery.code[body]) {
    if (statement.kind == StatementKind::Loop) {
      shape_loop(recovery, statement);
    }
    if (std::exchange(statement.is_negated, false)) {
      statement.value = negated(recovery, statement.value);
    }
    for_each_sequence(statement, [&](SequenceId inner) {
      recovery.recursion.descend([&] { shape_statements(recovery, inner); });
    });
  }
}

}  // namespace gliss::text
